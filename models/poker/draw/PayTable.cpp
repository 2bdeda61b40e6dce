#include "models/poker/draw/PayTable.h"

#include <QRegularExpression>

namespace parlor {

PayTable::PayTable(const VideoPoker& game) : m_game(&game) {
    for (int place = 0; place < game.finalHandCount(); ++place)
        m_pays[place] = game.finalHands[place].usualPay.value_or(0);
}

Result<PayTable> PayTable::fromName(const QString& name, const VideoPoker& game) {
    const QStringList pays = QString(name).replace(u',', u'/').split(u'/');
    const PayTable usual(game);
    const QList<int> places = pays.size() == game.namingPlaces.size() ? game.namingPlaces : usual.payingPlaces();
    PayTable table = usual;
    bool isValid = pays.size() == places.size();
    for (qsizetype part = 0; isValid && part < pays.size(); ++part) {
        const int amount = pays[part].toInt(&isValid);
        isValid = isValid && table.setPay(places[part], amount);
    }
    if (isValid)
        return table;
    return Failure{
        tr("\"%1\" is not a pay table. Give its short name, as %2, or all its pays, as %3, each from 0 to %4.")
            .arg(name, usual.name(), usual.paysAt(usual.payingPlaces()), QString::number(maxPay))};
}

QString PayTable::name() const {
    PayTable usual(*m_game);
    for (const int place : m_game->namingPlaces)
        usual.setPay(place, pay(place));
    return paysAt(usual == *this ? m_game->namingPlaces : payingPlaces());
}

Result<PayTable> PayTable::withPays(const QString& text) const {
    const QList<int> places = payingPlaces();
    QStringList keys;
    for (const int place : places)
        keys.append(m_game->finalHands[place].key());
    static const QRegularExpression separator(R"(\s*[,;\n][\s,;]*)");
    PayTable table = *this;
    QStringList named;
    for (const QString& part : text.trimmed().split(separator, Qt::SkipEmptyParts)) {
        const QString key = part.section(u'=', 0, 0).simplified().toLower().replace(u' ', u'-').replace(u'_', u'-');
        if (!keys.contains(key)) {
            return Failure{tr("\"%1\" is no paying hand of %2. These are: %3.")
                               .arg(key, m_game->title, keys.join(QStringLiteral(", ")))};
        }
        if (named.contains(key))
            return Failure{tr("The pay of %1 is given twice.").arg(key)};
        named.append(key);
        bool isNumber = false;
        const int amount = part.section(u'=', 1).toInt(&isNumber);
        if (!isNumber || !table.setPay(places[keys.indexOf(key)], amount)) {
            return Failure{tr("\"%1\" gives no pay. Write %2=N, with a whole number from 0 to %3.")
                               .arg(part, key, QString::number(maxPay))};
        }
    }
    return table;
}

int PayTable::placeOf(const HandShape& hand, CategoryBits categories) const {
    int best = 0;
    for (int place = 1; place < m_game->finalHandCount(); ++place) {
        const FinalHand& line = m_game->finalHands[place];
        if ((categories & bitOf(line.category)) != 0 && (m_award == Award::HighestLine || pay(place) >= pay(best)) &&
            line.admits(hand))
            best = place;
    }
    return best;
}

bool PayTable::setPay(int place, int pay) {
    if (!m_game->finalHands[place].canPay() || pay < 0 || pay > maxPay)
        return false;
    m_pays[place] = pay;
    return true;
}

QList<int> PayTable::payingPlaces() const {
    QList<int> places;
    for (int place = m_game->finalHandCount() - 1; place >= 0; --place) {
        if (m_game->finalHands[place].canPay())
            places.append(place);
    }
    return places;
}

QString PayTable::paysAt(const QList<int>& places) const {
    QStringList pays;
    for (const int place : places)
        pays.append(QString::number(pay(place)));
    return pays.join(u'/');
}

} // namespace parlor
