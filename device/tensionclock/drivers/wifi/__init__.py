"""The Wi-Fi radio, through NetworkManager."""
