from . import a as b
@b.c
class A(B):
    async def f(self, *a, k: int = 1, **r) -> None:
        with open(f"{a[0]!r:>{k}}") as h, x:
            return [lambda y: y[::-1] for z in h if (n := z)]
try:
    print(r"a\b" % {1: b"\x41"}, "".join(map(chr, [65])))
except E as e:
    del e
