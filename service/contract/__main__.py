"""Writes openapi.yaml from the questions' declarations.

python -m service.contract              # record every example afresh
python -m service.contract /v1/flip7    # only these; keep the others
"""

import sys

from service.contract.document import write

write(tuple(sys.argv[1:]))
