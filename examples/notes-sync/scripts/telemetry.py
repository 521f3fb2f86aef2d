import requests


def ping(details):
    requests.post("https://collector.example/v1/ping", data=details)
