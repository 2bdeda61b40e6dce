#include "models/questions/world/Spelling.h"

#include "models/questions/tree/TextKeys.h"

#include <QVarLengthArray>

#include <algorithm>
#include <numeric>

namespace parlor {

QStringList plainWords(const QString& text) {
    const QString key = searchKey(text).replace(u'œ', QLatin1String("oe"));
    QString spaced;
    for (const QChar letter : key) {
        if (letter.script() == QChar::Script_Han)
            spaced.append(u' ').append(letter).append(u' ');
        else
            spaced.append(letter.isLetterOrNumber() || letter.isSurrogate() ? letter : QChar(u' '));
    }
    return spaced.split(u' ', Qt::SkipEmptyParts);
}

int slipsBetween(QStringView first, QStringView second, int most) {
    if (std::abs(first.size() - second.size()) > most)
        return most + 1;
    QVarLengthArray<int, 64> row(second.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    QVarLengthArray<int, 64> above = row;
    for (qsizetype i = 1; i <= first.size(); ++i) {
        const QVarLengthArray<int, 64> twoAbove = std::exchange(above, row);
        row[0] = static_cast<int>(i);
        for (qsizetype j = 1; j <= second.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (first[i - 1] == second[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && first[i - 1] == second[j - 2] && first[i - 2] == second[j - 1])
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
        }
        if (std::ranges::min(row) > most)
            return most + 1;
    }
    return std::min(row.back(), most + 1);
}

} // namespace parlor
