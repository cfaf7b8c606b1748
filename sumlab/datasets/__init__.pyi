from .aclsum import load_aclsum as load_aclsum
