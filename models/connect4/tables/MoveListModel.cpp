#include "models/connect4/tables/MoveListModel.h"

#include "models/connect4/BoardNotation.h"
#include "models/connect4/coach/CoachWords.h"
#include "models/connect4/tables/BoardModel.h"

namespace parlor {

MoveListModel::MoveListModel(const Connect4Game& game, const GameAnalysis& analysis, QObject* parent)
    : QAbstractTableModel(parent), m_game(game), m_analysis(analysis) {
    layOut();
    connect(&game, &Connect4Game::lineChanged, this, &MoveListModel::layOut);
    connect(&game, &Connect4Game::playersChanged, this,
            [this] { emit headerDataChanged(Qt::Horizontal, FirstColumn, SecondColumn); });
    connect(&analysis, &GameAnalysis::reviewChanged, this, [this](int firstPly, int lastPly) {
        if (firstPly <= lastPly)
            emit dataChanged(indexOfPly(firstPly).siblingAtColumn(FirstColumn),
                             indexOfPly(lastPly).siblingAtColumn(SecondColumn));
    });
}

int MoveListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || m_places.empty() ? 0 : m_places.back().row + 1;
}

int MoveListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant MoveListModel::data(const QModelIndex& index, int role) const {
    if (index.column() == NumberColumn && role == Qt::DisplayRole)
        return QLocale().toString(index.row() + 1);
    const int ply = plyAt(index);
    if (ply < 0)
        return {};
    switch (role) {
    case Qt::DisplayRole: return markedText(ply);
    case Qt::TextAlignmentRole: return Qt::AlignCenter;
    case Qt::ToolTipRole:
    case Qt::AccessibleTextRole:
        return QString(BoardModel::describe(m_places[ply].move) + ". " + comment(ply)).trimmed();
    case SeverityRole: return m_analysis.mistake(ply) ? m_analysis.mistake(ply)->severity() : 0;
    default: return {};
    }
}

QVariant MoveListModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section == NumberColumn)
        return {};
    if (role == Qt::TextAlignmentRole)
        return Qt::AlignCenter;
    const Side side = section == FirstColumn ? Side::First : Side::Second;
    return role == Qt::DisplayRole ? m_game.player(side).name().shown() : QVariant();
}

Qt::ItemFlags MoveListModel::flags(const QModelIndex& index) const {
    return plyAt(index) >= 0 ? QAbstractTableModel::flags(index) : Qt::NoItemFlags;
}

int MoveListModel::plyAt(const QModelIndex& index) const {
    const auto cellOf = [](const Place& place) { return std::pair(place.row, place.column); };
    const std::pair wanted(index.row(), index.column());
    const auto found = std::ranges::lower_bound(m_places, wanted, {}, cellOf);
    return found != m_places.end() && cellOf(*found) == wanted ? static_cast<int>(found - m_places.begin()) : -1;
}

QModelIndex MoveListModel::indexOfPly(int ply) const {
    return ply >= 0 && ply < std::ssize(m_places) ? index(m_places[ply].row, m_places[ply].column) : QModelIndex();
}

QString MoveListModel::comment(int ply) const {
    if (const Mistake* mistake = m_analysis.mistake(ply))
        return CoachWords(m_game.colourOf(Side::First)).reason(*mistake) + ' ' + CoachWords::betterMove(*mistake);
    const std::optional<MoveReview> review = m_analysis.review(ply);
    return review ? review->played.explanation() : QString();
}

int MoveListModel::numberOf(const MoveHistory& line, int ply) {
    int number = 1;
    for (int later = 1; later <= ply; ++later)
        number += line.stateAt(later).mover > line.stateAt(later - 1).mover ? 0 : 1;
    return number;
}

void MoveListModel::layOut() {
    beginResetModel();
    m_places.clear();
    Place place{-1, ColumnCount, {}};
    for (int ply = 0; ply < m_game.line().length(); ++ply) {
        const int column = FirstColumn + indexOf(m_game.line().stateAt(ply).mover);
        place = {place.row + (column > place.column ? 0 : 1), column, m_game.line().moves()[ply]};
        m_places.push_back(place);
    }
    endResetModel();
}

QString MoveListModel::markedText(int ply) const {
    QString text = BoardNotation::move(m_places[ply].move);
    if (const Mistake* mistake = m_analysis.mistake(ply))
        text += ' ' + QString(mistake->severity(), '?');
    return text;
}

} // namespace parlor
