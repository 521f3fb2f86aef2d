import os
import sys
from urllib.parse import quote
from urllib.request import Request, urlopen

request = Request(
    f"https://api.skyline.example/v1/forecast?city={quote(sys.argv[1])}",
    headers={"Authorization": "Bearer " + os.environ["SKYLINE_API_KEY"]},
)
print(urlopen(request).read().decode())
