"""Where the letters of other alphabets lie on a keyboard, so that letter keys work under them."""

import unicodedata

_US = "qwertyuiop[]asdfghjkl;'zxcvbnm,."
_LAYOUTS = (  # A space stands for a key that sends ASCII, or several characters.
    "йцукенгшщзхъфывапролджэячсмитьбю",  # Russian
    "        ў  ї і        є         ",  # Where Ukrainian and Belarusian differ
    " ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ  ",  # Greek
    "  קראטוןםפ  שדגכעיחלךף זסבהנמצתץ",  # Hebrew
    "ضصثقفغعهخحجدشسيبلاتنمكطئءؤر ىةوز",  # Arabic
    "           چ  ی      کگ      پ  ",  # Where Persian differs
    "ๆไำพะัีรนยบลฟหกดเ้่าสวงผปแอิืทมใ",  # Thai
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ  ㅁㄴㅇㄹㅎㅗㅓㅏㅣ  ㅋㅌㅊㅍㅠㅜㅡ  ",  # Korean
)
_LATIN = {
    letter: key
    for layout in _LAYOUTS
    for letter, key in zip(layout, _US, strict=True)
    if letter != " "
} | {"Ж": ":", "؟": "?"}


def latin_for(key: str) -> str:
    """The key in the same place on a US keyboard, in lower case; any other key is left alone."""
    if key.isascii():
        return key.lower()
    full_width = unicodedata.normalize("NFKC", key) if "！" <= key <= "～" else key
    return _LATIN.get(key) or _LATIN.get(key.lower()) or full_width.lower()
