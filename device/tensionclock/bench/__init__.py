"""`tensionclock bench`: measuring this machine."""
