from .aclsum import load_aclsum as load_aclsum
from .kyoto import fetch_kyoto as fetch_kyoto
from .opinosis import fetch_opinosis as fetch_opinosis
from .sample import load_sample as load_sample
from .wikinews import fetch_wikinews as fetch_wikinews
