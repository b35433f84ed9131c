//! Clients that send the wrong thing, too much, or too slowly.

use std::io::{Read, Write};
use std::net::Shutdown;

use super::server::{Server, exchange, head, response, review};
use super::with_policy;

const MIB: usize = 1 << 20;

#[test]
fn a_bad_request_gets_a_4xx_and_harms_nothing() {
    let test = with_policy();
    let mut server = Server::plain(&test, "policy");
    let old_version = review("1Gi").replace("k8s.io/v1", "k8s.io/v1beta1");
    let (deep, unreadable) = ("[".repeat(100_000), review("hunter2"));
    let bodies =
        [unreadable.as_bytes(), b"", b"{", b"{}", b"\xff", old_version.as_bytes(), deep.as_bytes()];
    for body in bodies {
        assert_eq!(server.post(body).0, 400);
    }
    assert!(!server.log("bad request").to_string().contains("hunter2"));
    assert_eq!((server.get("/validate").0, server.get("/nowhere").0), (405, 404));
    assert_eq!(exchange(server.connect(), "this is no request", b"").0, 400);

    let mut long_head = server.connect();
    let header = format!("X: {}\r\n", "x".repeat(64 << 10));
    long_head.write_all(head("GET /healthz", 0, &header).as_bytes()).unwrap();
    let mut status = [0; 12];
    long_head.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 431");

    let mut cut_short = server.connect();
    cut_short.write_all(head("POST /validate", 10, "").as_bytes()).unwrap();
    cut_short.shutdown(Shutdown::Write).unwrap();
    assert_eq!(response(cut_short).0, 400);
    assert!(!server.allows("2Gi"));
}

#[test]
fn a_body_may_have_eight_mebibytes() {
    let test = with_policy();
    let server = Server::plain(&test, "policy");
    let padded =
        |length| review("1Gi").replace("hunter2", &"x".repeat(length + 7 - review("1Gi").len()));
    assert_eq!((server.post(padded(8 * MIB)).0, server.post(padded(8 * MIB + 1)).0), (200, 413));

    let mut promised = server.connect();
    promised.write_all(head("POST /validate", 1000 * MIB, "").as_bytes()).unwrap();
    assert_eq!(response(promised).0, 413);

    let (mut chunked, body) = (server.connect(), padded(9 * MIB));
    let head = "POST /validate HTTP/1.1\r\nConnection: close\r\nTransfer-Encoding: chunked\r\n\r\n";
    write!(chunked, "{head}{:x}\r\n{body}\r\n0\r\n\r\n", body.len()).unwrap();
    assert_eq!(response(chunked).0, 413);
}

#[test]
fn clients_that_stall_are_put_out_when_every_connection_is_taken() {
    let test = with_policy();
    let server = Server::plain(&test, "policy");
    let mut slow = server.connect();
    slow.write_all(head("POST /validate", 10, "").as_bytes()).unwrap();
    let _silent = Vec::from_iter((1..512).map(|_| server.connect()));
    assert!(server.allows("1Gi"));
    assert_eq!(response(slow).0, 408);
}
