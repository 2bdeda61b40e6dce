#include "models/poker/draw/PayTable.h"

#include <QStringList>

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
    return Failure{tr("\"%1\" is not a pay table. Give its short name, as %2, or all its pays, as %3, each from 0 to %4.")
                       .arg(name, usual.name(), usual.paysAt(usual.payingPlaces()), QString::number(maxPay))};
}

QString PayTable::name() const {
    PayTable usual(*m_game);
    for (const int place : m_game->namingPlaces)
        usual.setPay(place, pay(place));
    return paysAt(usual == *this ? m_game->namingPlaces : payingPlaces());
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
