#include "models/questions/workshop/table/CellWords.h"

#include <QHash>
#include <QStringList>

namespace parlor {

CellWord wordOf(const QString& cell) {
    static const QHash<QString, CellWord> known = [] {
        QHash<QString, CellWord> words{{QString(), CellWord::Blank}};
        const auto add = [&words](CellWord word, const QString& texts) {
            for (const QString& text : texts.split(u' '))
                words.insert(text, word);
        };
        add(CellWord::Yes, "y yes true t x j ja wahr sí si verdadero oui vrai 是 是的 对 有 真 ✓ ✔ √");
        add(CellWord::No, "n no false f nein falsch falso non faux 否 不是 不 没有 假 - – —");
        add(CellWord::Unknown, "? n/a nan #n/a #nv #div/0! #value! #ref! #name? #num!");
        return words;
    }();
    // A Chinese keyboard types wide digits and letters.
    QString plain = cell.normalized(QString::NormalizationForm_KC).toLower();
    if (const auto word = known.constFind(plain); word != known.cend())
        return *word;
    bool isNumber = false;
    const double number = plain.replace(u',', u'.').toDouble(&isNumber);
    if (!isNumber || !qIsFinite(number))
        return CellWord::Text;
    // A spreadsheet may have given 1 and 0 decimals. Three of them are more likely a thousand.
    if (number == 1 && plain != u"1.000")
        return CellWord::Yes;
    return number == 0 ? CellWord::No : CellWord::Number;
}

bool looksLikeQuestion(const QString& text) {
    return text.size() > 1 && (text.endsWith(u'?') || text.endsWith(u'？'));
}

bool meansTotal(const QString& name) {
    static const QStringList words = QString("total totals sum summe gesamt suma somme 合计 总计").split(u' ');
    return words.contains(name.toLower().remove(u':').trimmed());
}

bool meansNames(const QString& heading) {
    static const QStringList words =
        QString("name thing object item animal ding tier nombre cosa objeto nom chose objet 名称 名字 物品 动物")
            .split(u' ');
    const QString lower = heading.toLower();
    return lower.isEmpty() || lower.endsWith(u"name") ||
           std::ranges::any_of(words, [&lower](const QString& word) { return lower == word || lower == word + u's'; });
}

} // namespace parlor
