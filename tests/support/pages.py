"""A model-written Arabic wiki to load beside the sample: right-to-left text, and text that looks like markup."""

MARKUP = '<img src=x onerror="alert(1)"><b>bold</b>'
ESCAPED = MARKUP.replace("<", "&lt;").replace(">", "&gt;")
ODD_TITLE = '=A/B? "C" & 100% D'

ARABIC = {
    "فيينا": "'''فيينا''' هي عاصمة [[النمسا]] وأكبر مدنها، وتقع على نهر [[الدانوب]] في وسط [[أوروبا]]. [[en:Vienna]]",
    "النمسا": "'''النمسا''' دولة في وسط [[أوروبا]]، عاصمتها [[فيينا]]، ويمر بها نهر [[الدانوب]]. [[en:Austria]]",
    "الدانوب": "'''الدانوب''' نهر في [[أوروبا]] يمر بمدينة [[فيينا]] في [[النمسا]]. [[en:Danube]]",
    "أوروبا": "'''أوروبا''' قارة من دولها [[النمسا]]، ومن أنهارها [[الدانوب]]. [[en:Europe]]",
    ODD_TITLE: f"هذه صفحة عن [[فيينا]] فيها نص يشبه الوسوم {ESCAPED} ويجب أن يبقى نصا.",
}
