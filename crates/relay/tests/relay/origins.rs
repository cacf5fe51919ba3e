use crate::harness::Server;

fn refusal(server: &Server, origin: &str) -> Option<u16> {
    server.connect_with(&[("origin", origin)]).err()
}

#[test]
fn only_the_sites_own_pages_are_let_in() {
    let server = Server::new();
    let own = format!("http://{}", server.relay.address());
    assert_eq!(refusal(&server, &own), None);
    for origin in [
        "https://other.example",
        "http://127.0.0.1:1",
        &format!("{own}.other.example"),
        "null",
        "",
    ] {
        assert_eq!(refusal(&server, origin), Some(403), "{origin}");
    }
}

#[test]
fn a_proxy_that_passes_the_host_on_needs_no_flag() {
    let headers = [
        ("origin", "https://tea.example"),
        ("host", "Tea.example:443"),
    ];
    assert!(Server::new().connect_with(&headers).is_ok());
}

#[test]
fn the_public_address_and_named_origins_are_let_in() {
    let server = Server::with(|config| {
        config.public_url = "https://tea.example/four".parse().ok();
        config.allowed_origins = vec!["https://pages.example".parse().unwrap()];
    });
    assert_eq!(refusal(&server, "https://tea.example"), None);
    assert_eq!(refusal(&server, "https://pages.example"), None);
    assert_eq!(refusal(&server, "http://pages.example"), Some(403));
}
