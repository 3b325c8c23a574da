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
        bail!(match found.errors.first() {
            Some(error) => tr!("terminal-unreadable-certificates", cause = error.to_string()),
            None => tr!("terminal-no-certificates"),
        });
    }
    let roots = found.certs.iter().map(|root| Certificate::from_der(root).to_owned());
    #[expect(deprecated, reason = "not post-quantum, but the one that the database uses too")]
    let cryptography = Arc::new(rustls::crypto::ring::default_provider());
    Ok(TlsConfig::builder()
        .root_certs(roots.into())
        .unversioned_rustls_crypto_provider(cryptography)
        .build())
}

/// What is wrong with the server at `url`, if trying again cannot mend it.
pub fn explain(error: &ureq::Error, url: &str) -> Option<String> {
    let cause = match error {
        ureq::Error::Rustls(cause) => cause,
        ureq::Error::Io(error) => error.get_ref()?.downcast_ref()?,
        _ => return None,
    };
    match cause {
        InvalidCertificate(UnknownIssuer) => Some(tr!("terminal-untrusted", url)),
        InvalidCertificate(fault) => {
            Some(tr!("terminal-faulty-certificate", url, cause = fault.to_string()))
        }
        InvalidMessage(_) => Some(tr!("terminal-no-https", url)),
        _ => None,
    }
}
