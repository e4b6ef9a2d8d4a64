from pathlib import Path

import pytest

from companion.hosting.addresses import lan_addresses, virtual_addresses
from companion.hosting.game_night import banner
from companion.hosting.gateways import default_routes_in
from companion.web.reach import Reach
from tests.support.local import Local
from tests.support.party import Party, ok


@pytest.mark.parametrize("real", ["wlp3s0", "en0", "Wi-Fi", "WLAN", "Ethernet", "eth0"])
def test_a_real_adapter_ranks_above_docker_vm_and_vpn_ones(adapters, real):
    del adapters["wlan0"]
    adapters.update(
        {
            "docker0": ("172.17.0.1", True),
            "vEthernet (WSL)": ("172.20.0.1", True),
            "Ethernet 2": ("192.168.56.1", True),
            "utun3": ("10.8.0.2", True),
            "tailscale0": ("100.64.0.9", True),
            "eth7": ("169.254.3.3", True),
            "wlan9": ("192.168.9.9", False),
            real: ("10.0.0.5", True),
        }
    )
    found = lan_addresses()
    assert (found[0], found[-1], len(found)) == ("10.0.0.5", "169.254.3.3", 7)


def greeting(owner_path):
    return banner(
        Reach(find_addresses=lan_addresses, find_virtual=virtual_addresses),
        "http://localhost:8000",
        Path("data"),
        owner_path,
    )


def test_the_banner_has_the_lan_address_and_its_qr_code():
    text = greeting("/owner?key=one")
    assert "Phones on the same Wi-Fi: http://192.168.1.23:8000" in text
    picture = [line for line in text.splitlines() if "█" in line]
    assert picture and all(line.startswith("\x1b[38;5;231m\x1b[48;5;16m██") for line in picture)


def test_the_owners_key_is_in_a_link_and_never_in_the_qr_code():
    assert "http://localhost:8000/owner?key=one" in greeting("/owner?key=one")
    assert greeting("/owner?key=one").replace("key=one", "key=two") == greeting("/owner?key=two")


def test_with_no_network_the_banner_says_so(adapters):
    del adapters["wlan0"]
    assert "No network" in greeting("/owner")


def test_the_address_that_a_browser_has_proved_comes_first_but_never_localhost():
    reach = Reach(find_addresses=lambda: ["10.0.0.5", "192.168.1.23"])
    assert reach.ranked(None, "http://192.168.1.23:8000")[0] == "http://192.168.1.23:8000"
    assert reach.ranked(None, "http://localhost:8000")[0] == "http://10.0.0.5:8000"
    assert Reach().ranked(None, "http://127.0.0.1:8000") == ()


@pytest.mark.parametrize(
    ("plugged", "routed"),
    [
        ({"en0": "192.0.0.2", "en5": "192.168.1.9"}, {"en0"}),
        ({"vEthernet (Default Switch)": "172.28.0.1", "vEthernet (LAN)": "192.168.1.9"}, set()),
        ({"vEthernet (A)": "10.9.0.1", "vEthernet (B)": "192.168.1.9"}, {"192.168.1.9"}),
        ({"wlan0": "10.42.0.1", "br-lan": "192.168.1.9"}, {"br-lan"}),
        ({"tun0": "10.8.0.2", "eth0": "192.168.1.9"}, {"tun0"}),
    ],
)
def test_the_real_network_ranks_first(adapters, monkeypatch, plugged, routed):
    adapters.clear()
    adapters.update({name: (address, True) for name, address in plugged.items()})
    monkeypatch.setattr("companion.hosting.gateways.with_a_gateway", lambda: frozenset(routed))
    assert lan_addresses()[0] == "192.168.1.9"
    assert "192.168.1.9" not in virtual_addresses()


@pytest.mark.parametrize(
    ("platform", "table", "found"),
    [
        (
            "linux",
            "Iface\tDestination\tGateway\tFlags\tRefCnt\tUse\tMetric\tMask\tMTU\n"
            "wlp3s0\t00000000\t0101A8C0\t0003\t0\t0\t600\t00000000\t0\n"
            "docker0\t000011AC\t00000000\t0001\t0\t0\t0\t0000FFFF\t0\n",
            "wlp3s0",
        ),
        (
            "darwin",
            "Destination  Gateway      Flags   Netif Expire\n"
            "default      192.168.1.1  UGScg     en0\n"
            "default      link#21      UCSIg bridge100      !\n"
            "default      fe80::%utun0 UGcIg   utun0\n",
            "en0",
        ),
        (
            "win32",
            "     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik\n"
            "          0.0.0.0          0.0.0.0      192.168.1.1      192.168.1.9     35\n"
            "       172.28.0.0    255.255.240.0   Auf Verbindung       172.28.0.1   5256\n",
            "192.168.1.9",
        ),
    ],
)
def test_each_systems_routing_table_is_read(platform, table, found):
    assert default_routes_in(table, platform) == {found}


def test_with_only_virtual_adapters_there_is_no_qr_code_until_the_host_picks_one(adapters, device):
    adapters.update({"wlan0": ("192.168.1.23", False), "docker0": ("172.17.0.1", True)})
    assert "Only virtual adapters" in greeting("/owner") and "█" not in greeting("/owner")
    party = Party(device, players=0, start=False)
    assert "only virtual adapters" in party.page() and "qr.svg" not in party.page()
    ok(party.host.post(f"{party.path}/address", {"address": "http://172.17.0.1:8000"}))
    assert "qr.svg" in party.page()


def test_the_lobby_offers_help_until_a_first_phone_gets_through(device, clock):
    party = Party(device, players=0, start=False)
    assert "got through" not in party.page()
    clock.now += 61_000
    assert "No phone has got through yet" in party.page()
    device().get(party.path, accept="text/html")
    assert "A phone got through" in party.page() and "No phone" not in party.page()


def test_a_server_on_loopback_names_the_option_for_a_tunnel_in_its_banner_and_its_lobby(make_app, tmp_path):
    reach = Reach(bound_to="127.0.0.1")
    host = Local(make_app(reach=reach))
    code = host.post("/tables", {"game": "barbacan"}).json["code"]
    assert "--public-url" in banner(reach, "http://127.0.0.1:8000", tmp_path, "/owner")
    assert "--public-url" in host.get(f"/t/{code}", accept="text/html").text
