"""Write lexica_builder/inputs/editions.json from siteinfo answers: python scripts/editions.py FILE...

Ask a wiki for api.php?action=query&meta=siteinfo&siprop=general|namespaces|namespacealiases|magicwords|interwikimap and
name the file DBNAME-siteinfo.json. What the files lack is taken from SETTINGS.
"""

import json
import sys
from pathlib import Path

from xlexica.lexica_builder.inputs import siteinfo
from xlexica.lexica_builder.inputs.editions import CATEGORY, FILE, TABLE

ARABIC = "a-zء-ي\u0610-\u061a\u064b-\u065f\u0670"
HAN_FILE, HAN_CATEGORY = "文件 檔案 档案 图像 圖像 图片 圖片", "分类 分類 CAT"
# Link trail, redirect words, and names of the file and category namespaces, for the largest editions.
SETTINGS = {
    "en": ("a-z", "", "", ""),
    "simple": ("a-z", "", "", ""),
    "ceb": ("a-z", "", "Payl Hulagway", "Kategoriya"),
    "de": ("a-zäöüß", "#WEITERLEITUNG", "Datei Bild", "Kategorie"),
    "fr": ("a-zàâçéèêîôûäëïöüùÇÉÂÊÎÔÛÄËÏÖÜÀÈÙ", "#REDIRECTION", "Fichier", "Catégorie"),
    "sv": ("a-zåäöéÅÄÖÉ", "#OMDIRIGERING", "Fil Bild", "Kategori"),
    "nl": ("a-zäöüïëéèà", "#DOORVERWIJZING", "Bestand Afbeelding", "Categorie"),
    "es": ("a-záéíóúñ", "#REDIRECCIÓN #REDIRECCION", "Archivo Imagen", "Categoría CAT"),
    "ru": ("a-zа-яё", "#перенаправление #перенапр", "Файл Изображение", "Категория К"),
    "it": ("a-zàéèíîìóòúù", "#RINVIA #RINVIO #RIMANDO", "Immagine", "Categoria"),
    "pl": ("a-zęóąśłżźćńĘÓĄŚŁŻŹĆŃ", "#PATRZ #PRZEKIERUJ #TAM", "Plik Grafika", "Kategoria"),
    "pt": ("a-záâãàéêẽçíòóôõúüűũ", "#REDIRECIONAMENTO", "Ficheiro Arquivo Imagem", "Categoria"),
    "ca": ("a-zàèéíòóúç·ïü'", "#REDIRECCIÓ #REDIRECCIO #REDIRECCION", "Fitxer Imatge", "Categoria"),
    "sl": ("a-zčćđžš", "#PREUSMERITEV", "Slika", "Kategorija"),
    "uk": ("a-zа-яёґєії", "#ПЕРЕНАПРАВЛЕННЯ #ПЕРЕНАПР", "Файл Зображення", "Категорія"),
    "tr": ("a-zÇĞçğİıÖöŞşÜüÂâÎîÛû", "#YÖNLENDİRME #YÖNLENDİR", "Dosya Resim", "Kategori"),
    "vi": ("a-zàâçéèêîôûäëïöüùÇÉÂÊÎÔÛÄËÏÖÜÀÈÙ", "#đổi", "Tập_tin Hình", "Thể_loại"),
    "ar": (ARABIC, "#تحويل", "ملف صورة", "تصنيف"),
    "arz": (ARABIC, "#تحويل", "ملف صورة", "تصنيف"),
    "fa": ("ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیآأئؤة\u200c", "#تغییر_مسیر #تغییرمسیر", "پرونده تصویر", "رده"),
    "ja": ("a-z", "#転送 #リダイレクト ＃転送 ＃リダイレクト", "ファイル 画像", "カテゴリ"),
    "ko": ("a-z", "#넘겨주기", "파일 그림", "분류"),
    "th": ("a-z", "#เปลี่ยนทาง", "ไฟล์ ภาพ", "หมวดหมู่"),
    "zh": ("", "#重定向 #重新導向", HAN_FILE, HAN_CATEGORY),
    "gan": ("", "#重定向 #重新導向", HAN_FILE, HAN_CATEGORY),
}
NEW_EDITIONS = "ann anp bbc bdr bew blk btm dga dtp fat fon gpe guc gur guw iba igl kcg kge knc kus mos nr nup pcm rsk"
NEW_EDITIONS += " syl tdd tig tly zgh ak bol isv kai kaj mag ppl rki tok"
LINK_PREFIXES = {"ar": ARABIC, "arz": ARABIC, "is": "a-zA-ZáðéíóúýþæöÁÐÉÍÓÚÝÞÆÖ"}


def table(paths: list[Path]) -> dict:
    sites = {path.name.split("wiki-")[0].replace("_", "-"): siteinfo.read(path) for path in sorted(paths)}
    editions: dict[str, dict] = {}
    for lang, (trail, redirects, files, categories) in SETTINGS.items():
        names = [(name, FILE) for name in files.split()] + [(name, CATEGORY) for name in categories.split()]
        namespaces = {name.lower().replace("_", " "): number for name, number in names}
        editions[lang] = {"trail": trail, "redirect_words": redirects.split(), "namespaces": namespaces}
    for lang, letters in LINK_PREFIXES.items():
        editions.setdefault(lang, {})["prefix"] = letters
    for lang, site in sites.items():
        facts = editions.setdefault(lang, {})
        facts["namespaces"] = facts.get("namespaces", {}) | site.namespaces
        facts["redirect_words"] = sorted({*facts.get("redirect_words", []), *site.redirect_words})
        facts["image_options"] = sorted(set(site.image_options) - set(sites["en"].image_options))
        facts |= {name: value for name in ("trail", "prefix") if (value := getattr(site, name)) is not None}
    shared = {name: getattr(sites["en"], name) for name in ("languages", "interwikis", "image_options")}
    shared["languages"] |= {code: code for code in NEW_EDITIONS.split()}
    editions["en"]["namespaces"] |= {"mos": 126, "tm": 10}
    return {"": shared, **editions}


if __name__ == "__main__":
    rows = table([Path(name) for name in sys.argv[1:]])
    lines = (f"{json.dumps(lang)}: {json.dumps(facts, ensure_ascii=False)}" for lang, facts in rows.items())
    TABLE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
