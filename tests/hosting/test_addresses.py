from pathlib import Path

import pytest

from companion.hosting.addresses import lan_addresses
from companion.hosting.game_night import banner
from companion.web.reach import Reach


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
    return banner(Reach(find_addresses=lan_addresses), "http://localhost:8000", Path("data"), owner_path)


def test_the_banner_has_the_lan_address_and_its_qr_code():
    text = greeting("/owner?key=one")
    assert "Phones on the same Wi-Fi: http://192.168.1.23:8000" in text
    assert "█" in text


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
