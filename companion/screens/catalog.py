"""Each game's screens, by its key."""

from companion.screens import barbacan, barbarossa

SCREENS = {
    "barbarossa": barbarossa.SCREENS,
    "barbacan": barbacan.SCREENS,
}
