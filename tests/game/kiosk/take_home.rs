//! A finished game as a QR code.

use accesskit::Role;

use crate::{remote::site_without_rooms, table::Table};

#[test]
fn a_result_offers_its_game_only_at_an_address_that_a_phone_can_reach() {
    for (page, settings, link) in [
        (
            Some("https://tea.example/4/?kiosk"),
            "",
            Some("https://tea.example/4/?moves=1212121"),
        ),
        (Some("https://tea.example/?kiosk"), "modes = []", None),
        (Some("http://localhost:8080/?kiosk"), "", None),
        (Some("http://127.0.0.1:8080/"), "", None),
        (Some("http://[::1]:8080/"), "", None),
        (None, "", None),
    ] {
        // The table connects only to `site`, which is on this computer and so no use to a phone.
        let mut table = Table::kiosk(&format!("{settings}\nsite = '{}'", site_without_rooms()));
        table.machine.state().site = page.map(Into::into);
        table.type_text("121212");
        assert!(!table.has_button("Take it home"));
        table.type_text("1");
        assert_eq!(table.has_button("Take it home"), link.is_some(), "{page:?}");
        if let Some(link) = link {
            table.click("Take it home");
            assert_eq!(table.names(Role::Image), [link]);
        }
    }
}
