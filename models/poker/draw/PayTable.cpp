#include "models/poker/draw/PayTable.h"

#include <QStringList>

namespace parlor {

namespace {

const QList<HandCategory>& namedPays(bool all) {
    static const QList<HandCategory> two{HandCategory::FullHouse, HandCategory::Flush};
    static const QList<HandCategory> nine(handCategories.rbegin(), handCategories.rend() - 1);
    return all ? nine : two;
}

} // namespace

Result<PayTable> PayTable::fromName(const QString& name) {
    const QStringList pays = QString(name).replace(u',', u'/').split(u'/');
    const QList<HandCategory>& categories = namedPays(pays.size() > 2);
    PayTable table;
    bool isValid = pays.size() == categories.size();
    for (qsizetype place = 0; isValid && place < pays.size(); ++place) {
        const int amount = pays[place].toInt(&isValid);
        isValid = isValid && table.setPay(categories[place], amount);
    }
    if (isValid)
        return table;
    return Failure{tr("\"%1\" is not a pay table. Give what a full house and a flush pay, as 9/6, or all nine pays, as "
                      "800/50/25/9/6/4/3/2/1, each from 0 to %2.")
                       .arg(name, QString::number(maxPay))};
}

QString PayTable::name() const {
    PayTable usual;
    for (const HandCategory category : namedPays(false))
        usual.setPay(category, pay(category));
    QStringList pays;
    for (const HandCategory category : namedPays(usual != *this))
        pays.append(QString::number(pay(category)));
    return pays.join(u'/');
}

bool PayTable::setPay(HandCategory category, int pay) {
    if (category == HandCategory::HighCard || pay < 0 || pay > maxPay)
        return false;
    m_pays[static_cast<std::size_t>(category)] = pay;
    return true;
}

qint64 PayTable::totalPay(const DrawOutcomes& outcomes) const {
    qint64 total = 0;
    for (const HandCategory category : handCategories)
        total += pay(category) * (category == HandCategory::Pair ? outcomes.highPairs : outcomes.counts[category]);
    return total;
}

} // namespace parlor
