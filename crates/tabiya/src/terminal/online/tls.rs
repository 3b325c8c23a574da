//! Which certificates are trusted, and what to say of a server that shows another.

use std::sync::Arc;

use anyhow::{Result, bail};
use rustls::CertificateError::UnknownIssuer;
use rustls::Error::{InvalidCertificate, InvalidMessage};
use ureq::tls::{Certificate, TlsConfig};

/// `SSL_CERT_FILE` and `SSL_CERT_DIR` replace the system's list.
pub fn trusting_the_system() -> Result<TlsConfig> {
    let found = rustls_native_certs::load_native_certs();
    if found.certs.is_empty() {
        let cause = found.errors.first().map(|error| format!(" ({error})")).unwrap_or_default();
        bail!(
            "HTTPS needs trusted certificates, and none were found{cause}. Name a file of them in SSL_CERT_FILE."
        );
    }
    let roots = found.certs.iter().map(|root| Certificate::from_der(root).to_owned());
    #[expect(deprecated, reason = "not post-quantum, but the one that the database uses too")]
    let cryptography = Arc::new(rustls::crypto::ring::default_provider());
    Ok(TlsConfig::builder()
        .root_certs(roots.into())
        .unversioned_rustls_crypto_provider(cryptography)
        .build())
}

/// What is wrong with the server, as the rest of a sentence, if trying again cannot mend it.
pub fn explain(error: &ureq::Error) -> Option<String> {
    let cause = match error {
        ureq::Error::Rustls(cause) => cause,
        ureq::Error::Io(error) => error.get_ref()?.downcast_ref()?,
        _ => return None,
    };
    match cause {
        InvalidCertificate(UnknownIssuer) => Some(
            "has a certificate that this computer does not trust. \
             If it is your club's own, name its file in SSL_CERT_FILE."
                .into(),
        ),
        InvalidCertificate(fault) => Some(format!("has a faulty certificate: {fault}.")),
        InvalidMessage(_) => Some("does not speak HTTPS. Try http:// instead.".into()),
        _ => None,
    }
}
