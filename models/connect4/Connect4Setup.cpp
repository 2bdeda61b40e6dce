#include "models/connect4/Connect4Setup.h"

#include "models/connect4/BoardNotation.h"
#include "models/records/Records.h"

namespace parlor {

namespace {

constexpr std::array colourKeys{"red", "yellow"};

QString seatKey(int seat, const char* what) {
    return QString(colourKeys[seat]) + what;
}

bool isSameName(const QString& one, const QString& other) {
    return PlayerName::keyOf(one) == PlayerName::keyOf(other);
}

Result<SavedConnect4Game> withMoves(const Connect4Setup& setup, const QString& moves) {
    Result<MoveHistory> line = BoardNotation::parseGame(moves, *setup.rules, setup.size);
    if (!line)
        return line.failure();
    SavedConnect4Game saved(setup);
    saved.line = std::move(*line);
    return saved;
}

Result<Connect4Setup> setupForVariant(const QString& variant) {
    const Result<MoveHistory> empty = BoardNotation::parseVariant(variant);
    if (!empty)
        return empty.failure();
    Connect4Setup setup;
    setup.rules = &empty->rules();
    setup.size = empty->size();
    return setup;
}

} // namespace

Status Connect4Setup::check() const {
    const PlayerName red = nameOf(DiscColour::Red);
    const PlayerName yellow = nameOf(DiscColour::Yellow);
    if (red.name.isEmpty() || yellow.name.isEmpty())
        return Failure{tr("Each person needs a name.")};
    if (std::max(red.name.size(), yellow.name.size()) > Records::maxNameLength)
        return Failure{tr("A name can have at most %1 characters.").arg(Records::maxNameLength)};
    if (isSameName(red.shown(), yellow.shown()) || isSameName(red.name, yellow.name))
        return Failure{tr("The two players need different names.")};
    return rules->checkSize(size);
}

PlayerName Connect4Setup::nameOf(DiscColour colour) const {
    const SeatChoice& seat = seats[indexOf(colour)];
    if (!seat.level)
        return {seat.name.simplified()};
    const PlayerName plain{levelName(*seat.level, *rules, size), true};
    const SeatChoice& other = seats[indexOf(otherColour(colour))];
    // Nobody chooses the next rung, so a person called Wolf must be able to meet it.
    const QString person = other.level || rungOf(*seat.level) == 0 ? QString() : other.name.simplified();
    const bool isTwin = (colour == DiscColour::Yellow && other.level == seat.level) || isSameName(person, plain.name) ||
                        isSameName(person, plain.shown());
    return {plain.name + (isTwin ? " 2" : ""), true};
}

QString Connect4Setup::variant() const {
    return BoardNotation::variant(*rules, size);
}

Connect4Setup Connect4Setup::renamed(const QString& oldName, const QString& newName) const {
    Connect4Setup changed = *this;
    for (SeatChoice& seat : changed.seats) {
        if (!seat.level && isSameName(seat.name.simplified(), oldName))
            seat.name = newName;
    }
    return changed.check() ? changed : *this;
}

QVariantMap Connect4Setup::toMap() const {
    QVariantMap map{{"variant", variant()}, {"starter", colourKeys[indexOf(starter)]}};
    for (int seat = 0; seat < 2; ++seat) {
        const std::optional<Connect4Level> level = seats[seat].level;
        map[seatKey(seat, "Level")] = level ? levelKeys().at(static_cast<int>(*level)) : "human";
        map[seatKey(seat, "Name")] = seats[seat].name;
    }
    return map;
}

Result<Connect4Setup> Connect4Setup::fromMap(const QVariantMap& map) {
    Result<Connect4Setup> setup = setupForVariant(map["variant"].toString());
    if (!setup)
        return setup;
    setup->starter = map["starter"].toString() == colourKeys[1] ? DiscColour::Yellow : DiscColour::Red;
    for (int seat = 0; seat < 2; ++seat)
        setup->seats[seat] = {levelNamed(map[seatKey(seat, "Level")].toString()),
                              map[seatKey(seat, "Name")].toString()};
    if (const Status usable = setup->check(); !usable)
        return usable.failure();
    return setup;
}

QVariantMap SavedConnect4Game::toMap() const {
    QVariantMap map = setup.toMap();
    map["moves"] = BoardNotation::game(line);
    map["movesBack"] = movesBack;
    map["givenMoves"] = givenMoves;
    map["ties"] = tally.ties;
    for (int seat = 0; seat < 2; ++seat) {
        map[seatKey(seat, "Wins")] = tally.wins[seat];
        map[seatKey(seat, "Helped")] = helped[seat];
    }
    return map;
}

Result<SavedConnect4Game> SavedConnect4Game::fromMap(const QVariantMap& map) {
    const Result<Connect4Setup> chosen = Connect4Setup::fromMap(map);
    Result<SavedConnect4Game> saved = chosen ? withMoves(*chosen, map["moves"].toString()) : chosen.failure();
    if (!saved)
        return saved;
    const auto count = [&map](const QString& key) { return std::clamp(map[key].toInt(), 0, 1'000'000); };
    saved->movesBack = std::min(count("movesBack"), saved->line.length());
    saved->givenMoves = std::min(count("givenMoves"), saved->line.length());
    // Version 0.1.0 stored one "helped" for the whole game.
    for (int seat = 0; seat < 2; ++seat)
        saved->helped[seat] = !chosen->seats[seat].level && map.value(seatKey(seat, "Helped"), map["helped"]).toBool();
    saved->tally = {{count(seatKey(0, "Wins")), count(seatKey(1, "Wins"))}, count("ties")};
    return saved;
}

Result<SavedConnect4Game> SavedConnect4Game::fromRecord(const GameRecord& record) {
    Result<Connect4Setup> chosen = setupForVariant(record.variant);
    if (!chosen)
        return chosen.failure();
    for (int seat = 0; seat < 2; ++seat) {
        const PlayerName player = record.results.value(seat).player;
        // A player who was reset or deleted has left no name.
        const QString name = player.name.isEmpty() ? tr("Player %1").arg(seat + 1) : player.name;
        chosen->seats[seat] = {player.isComputer ? levelNamed(name) : std::nullopt, name};
    }
    return withMoves(*chosen, record.detail);
}

} // namespace parlor
