use tabiya_nnue::standard::KingBuckets::{Eight, One};
use tabiya_nnue::standard::{RELATED, RELATIONS, Weights};
use tabiya_nnue::{ClassicNetwork, Network, NetworkError, classic};

use super::weights;

/// A standard network's file after `edit`, with a checksum that matches again.
fn edited(edit: impl FnOnce(&mut Vec<u8>)) -> Result<Network, NetworkError> {
    let mut bytes = Network::small().to_bytes();
    bytes.truncate(bytes.len() - 4);
    edit(&mut bytes);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    Network::from_bytes(&bytes)
}

#[test]
fn files_are_written_as_they_were_read() {
    assert!(Network::embedded().to_bytes() == include_bytes!("../../networks/standard.nnue"));
    assert!(ClassicNetwork::embedded().to_bytes() == include_bytes!("../../networks/classic.nnue"));

    let bucketed = Network::new(weights(Eight, 32, || fastrand::i16(-99..99), || 1)).unwrap();
    assert_eq!(Network::from_bytes(&bucketed.to_bytes()).unwrap(), bucketed);
}

#[test]
fn a_changed_or_shortened_file_is_refused() {
    let sound = Network::small().to_bytes();
    for at in (8..40).chain((40..sound.len()).step_by(9973)).chain([sound.len() - 1]) {
        let mut changed = sound.clone();
        changed[at] ^= 1;
        assert!(matches!(Network::from_bytes(&changed), Err(NetworkError::Damaged)));
        assert!(matches!(Network::from_bytes(&sound[..at]), Err(NetworkError::Damaged)));
    }
}

#[test]
fn other_files_are_told_apart() {
    assert!(matches!(Network::from_bytes(b""), Err(NetworkError::Foreign)));
    assert!(matches!(Network::load("Cargo.toml"), Err(NetworkError::Foreign)));
    assert!(matches!(Network::load("absent.nnue"), Err(NetworkError::Io(_))));
    assert!(matches!(Network::load("networks/classic.nnue"), Err(NetworkError::OtherKind(_))));
    assert!(matches!(edited(|bytes| bytes[8] = 2), Err(NetworkError::Version(2))));
}

#[test]
fn a_sound_checksum_does_not_excuse_unsound_numbers() {
    let malformed = [
        edited(|bytes| bytes.truncate(17)),
        edited(|bytes| bytes.push(0)),
        edited(|bytes| bytes[16..18].fill(0xff)),
        edited(|bytes| bytes[18..20].copy_from_slice(&i16::MIN.to_le_bytes())),
        Network::new(weights(One, 32, || 0, || 128)),
        Network::new(weights(One, 0, || 0, || 0)),
        Network::new(weights(One, 48, || 0, || 0)),
        Network::new(weights(One, 1056, || 0, || 0)),
        Network::new(Weights { relations: vec![0; 32], ..weights(One, 128, || 0, || 0) }),
        Network::new(Weights {
            relations: vec![0; RELATIONS * 2 * RELATED],
            ..weights(One, 96, || 0, || 0)
        }),
    ];
    for result in malformed {
        assert!(matches!(result, Err(NetworkError::Malformed(_))), "{result:?}");
    }
    assert!(ClassicNetwork::new(vec![f32::NAN; classic::WEIGHTS]).is_err());
    assert!(ClassicNetwork::new(vec![0.0; classic::WEIGHTS - 1]).is_err());
}
