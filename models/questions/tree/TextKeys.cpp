#include "models/questions/tree/TextKeys.h"

#include <algorithm>

namespace parlor {

QString textKey(const QString& text) {
    QString key = text.simplified().toCaseFolded();
    while (key.size() > 1 && QStringView(u"?!. ").contains(key.back()))
        key.chop(1);
    return key;
}

QString searchKey(const QString& text) {
    if (std::ranges::all_of(text, [](QChar letter) { return letter.unicode() < 0x80; }))
        return text.toLower();
    QString key = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
    key.removeIf([](QChar letter) { return letter.category() == QChar::Mark_NonSpacing; });
    // Unicode does not take these apart.
    return key.replace(u'ß', QLatin1String("ss")).replace(u'ø', u'o').replace(u'ł', u'l').replace(u'đ', u'd');
}

QString objectKey(const QString& text) {
    QString key = textKey(searchKey(text));
    for (const QStringView article : {u"a ", u"an ", u"the "}) {
        if (key.startsWith(article))
            return key.sliced(article.size());
    }
    return key;
}

} // namespace parlor
