//! Each way of proving to a real NATS server who a node is.

use std::fs;

use data_encoding::BASE64URL_NOPAD;
use nkeys::KeyPair;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{Nats, Server, last_words};

#[track_caller]
fn assert_plays(flags: &[&str]) {
    let server = Server::start_with(flags, |_| {});
    let host = server.host("bingo", json!({}));
    host.command(json!({"type": "draw"})).ok();
}

/// What `issuer` vouches for about `subject`, as a NATS JWT.
fn jwt(issuer: &KeyPair, subject: &KeyPair, nats: Value) -> String {
    let encode = |part: Value| BASE64URL_NOPAD.encode(part.to_string().as_bytes());
    let header = encode(json!({"typ": "JWT", "alg": "ed25519-nkey"}));
    let (iss, sub) = (issuer.public_key(), subject.public_key());
    let claims = encode(json!({"iat": 1, "iss": iss, "sub": sub, "nats": nats}));
    let signature = issuer.sign(format!("{header}.{claims}").as_bytes());
    format!(
        "{header}.{claims}.{}",
        BASE64URL_NOPAD.encode(&signature.unwrap())
    )
}

#[test]
#[ignore = "needs nats-server"]
fn a_password_and_mutual_tls_are_honoured_and_the_password_is_never_printed() {
    let folder = TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let mut authority = rcgen::CertificateParams::default();
    authority.is_ca = rcgen::IsCa::Ca(rcgen::BasicConstraints::Unconstrained);
    authority
        .distinguished_name
        .push(rcgen::DnType::CommonName, "Test authority");
    let authority =
        rcgen::CertifiedIssuer::self_signed(authority, rcgen::KeyPair::generate().unwrap())
            .unwrap();
    let key = rcgen::KeyPair::generate().unwrap();
    let subject = rcgen::CertificateParams::new(["127.0.0.1".to_owned()]).unwrap();
    let (ca, cert, key_file) = (path("ca.pem"), path("cert.pem"), path("key.pem"));
    fs::write(&ca, authority.pem()).unwrap();
    fs::write(&cert, subject.signed_by(&key, &authority).unwrap().pem()).unwrap();
    fs::write(&key_file, key.serialize_pem()).unwrap();
    let nats = Nats::single(&format!(
        "authorization {{ user: enkai, password: \"p@ss/word\" }}\n\
         tls {{ ca_file: {ca:?}, cert_file: {cert:?}, key_file: {key_file:?}, verify: true }}"
    ));
    let url = |password| nats.urls().replace("//", &format!("//enkai:{password}@"));
    let (right, wrong) = (url("p%40ss%2Fword"), url("hunter2"));
    let flags = |url| {
        [
            "--nats",
            url,
            "--nats-ca",
            &ca,
            "--nats-cert",
            &cert,
            "--nats-key",
            &key_file,
        ]
    };

    let said = last_words(folder.path(), &flags(&wrong));
    assert!(
        said.contains("authorization") && !said.contains("hunter2"),
        "{said}"
    );
    assert!(last_words(folder.path(), &flags(&right)[..4]).contains("cannot connect"));
    assert_plays(&flags(&right));
}

#[test]
#[ignore = "needs nats-server"]
fn a_token_is_honoured_and_never_printed() {
    let folder = TempDir::new().unwrap();
    let nats = Nats::single(r#"authorization { token: "s3cr/et" }"#);
    let url = |token| nats.urls().replace("//", &format!("//{token}@"));

    let said = last_words(folder.path(), &["--nats", &url("hunter2")]);
    assert!(
        said.contains("authorization") && !said.contains("hunter2"),
        "{said}"
    );
    assert_plays(&["--nats", &url("s3cr%2Fet")]);
}

#[test]
#[ignore = "needs nats-server"]
fn a_credentials_file_is_honoured() {
    let (operator, user) = (KeyPair::new_operator(), KeyPair::new_user());
    let (system, account) = (KeyPair::new_account(), KeyPair::new_account());
    let preload = |account: &KeyPair, disk_storage: i8| {
        let limits = json!({
            "conn": -1, "subs": -1, "data": -1, "payload": -1, "disk_storage": disk_storage,
        });
        let claims = json!({"type": "account", "version": 2, "limits": limits});
        format!(
            "{}: {:?}",
            account.public_key(),
            jwt(&operator, account, claims)
        )
    };
    let nats = Nats::single(&format!(
        "operator: {:?}\nsystem_account: {}\nresolver: MEMORY\nresolver_preload {{ {}, {} }}",
        jwt(
            &operator,
            &operator,
            json!({"type": "operator", "version": 2})
        ),
        system.public_key(),
        preload(&system, 0),
        preload(&account, -1),
    ));
    let claims = json!({"type": "user", "version": 2, "subs": -1, "data": -1, "payload": -1});
    let block = |name, text| format!("-----BEGIN {name}-----\n{text}\n------END {name}------\n");
    let credentials = block("NATS USER JWT", jwt(&account, &user, claims))
        + &block("USER NKEY SEED", user.seed().unwrap());
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("enkai.creds");
    fs::write(&file, credentials).unwrap();

    let flags = [
        "--nats",
        &nats.urls(),
        "--nats-creds",
        file.to_str().unwrap(),
    ];
    assert!(last_words(folder.path(), &flags[..2]).contains("authorization"));
    assert_plays(&flags);
}
