#include "models/poker/advisor/StudyModels.h"

#include "models/poker/PokerNumbers.h"
#include "models/poker/advisor/HoldCell.h"
#include "models/poker/draw/strategy/HoldWords.h"

#include <QLocale>

namespace parlor {

ReturnModel::ReturnModel(const PayTableStudy& study, QObject* parent) : PokerItemModel(0, ColumnCount, parent) {
    connect(&study, &PayTableStudy::playChanged, this, [this, &study] { follow(study); });
    follow(study);
}

QVariant ReturnModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || index.row() >= m_lines.size())
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(index.column());
    const Row& row = m_lines[index.row()];
    const auto cell = [role](double number, const QString& text) {
        return role == NumberRole ? QVariant(number) : role == Qt::DisplayRole ? QVariant(text) : QVariant();
    };
    switch (index.column()) {
    case Hand: return role == Qt::DisplayRole ? row.name : QVariant();
    case Pays: return row.pay ? cell(*row.pay, QLocale().toString(*row.pay)) : QVariant();
    case Chance: return cell(row.chance, PokerNumbers::percent(row.chance, 4));
    case Odds: return row.pay && row.chance > 0 ? cell(1 / row.chance, PokerNumbers::odds(row.chance)) : QVariant();
    case Share: return cell(row.share, PokerNumbers::percent(row.share, 6));
    default: return cell(row.variance, QLocale().toString(row.variance, 'f', 4));
    }
}

QVariant ReturnModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section);
    const QStringList titles{tr("Final hand"), tr("Pays"), tr("Chance"), tr("How often"), tr("Return"), tr("Variance")};
    return role == Qt::DisplayRole ? titles.value(section) : QVariant();
}

void ReturnModel::follow(const PayTableStudy& study) {
    m_lines.clear();
    if (const std::optional<PerfectPlay>& play = study.play()) {
        const auto add = [&](const QString& name, int pay, qint64 hands) {
            const double chance = static_cast<double>(hands) / static_cast<double>(play->total());
            m_lines.append({name, pay, chance, chance * pay, chance * (pay - play->payback) * (pay - play->payback)});
        };
        const PayTable& pays = study.payTable();
        qint64 unpaid = play->total();
        for (const int place : pays.payingPlaces()) {
            add(pays.game().finalHands[place].name(), pays.pay(place), play->finalHands[place]);
            unpaid -= play->finalHands[place];
        }
        add(tr("Nothing"), 0, unpaid);
        m_lines.append({tr("In all"), std::nullopt, 1, play->payback, play->variance});
    }
    refresh(static_cast<int>(m_lines.size()));
}

PurseModel::PurseModel(const PayTableStudy& study, QObject* parent)
    : PokerItemModel(static_cast<int>(study.purse().size()), ColumnCount, parent), m_study(study) {
    connect(&study, &PayTableStudy::purseChanged, this, [this] { refresh(static_cast<int>(m_study.purse().size())); });
}

QVariant PurseModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || index.row() >= m_study.purse().size())
        return {};
    const PurseOutlook& purse = m_study.purse()[index.row()];
    const std::array numbers{static_cast<double>(purse.hands), static_cast<double>(purse.low),
                             static_cast<double>(purse.middle), static_cast<double>(purse.high), purse.chanceAhead};
    const QStringList texts{QLocale().toString(purse.hands), writtenGain(numbers[Low]), writtenGain(numbers[Middle]),
                            writtenGain(numbers[High]), PokerNumbers::percent(purse.chanceAhead, 0)};
    switch (role) {
    case Qt::TextAlignmentRole: return alignmentOf(index.column());
    case NumberRole: return numbers[index.column()];
    case Qt::DisplayRole: return texts[index.column()];
    case Qt::ToolTipRole:
        return tr("After %1 hands, nine purses in ten are between %2 and %4 stakes. The middle one is at %3, and %5 "
                  "are "
                  "ahead.")
            .arg(texts[Hands], texts[Low], texts[Middle], texts[High], texts[Ahead]);
    default: return {};
    }
}

QVariant PurseModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section);
    const QStringList titles{tr("Hands"), tr("Unlucky"), tr("Middle"), tr("Lucky"), tr("Ahead")};
    const QStringList meanings{tr("Hands played"), tr("One player in twenty ends lower."),
                               tr("Half of all players end lower."), tr("One player in twenty ends higher."),
                               tr("The chance of having won more than was staked.")};
    return role == Qt::DisplayRole   ? titles.value(section)
           : role == Qt::ToolTipRole ? meanings.value(section)
                                     : QVariant();
}

QString PurseModel::writtenGain(double stakes) {
    return (stakes > 0   ? QStringLiteral("+")
            : stakes < 0 ? QStringLiteral("−")
                         : QString()) +
           QLocale().toString(std::abs(stakes), 'f', 0);
}

StrategyModel::StrategyModel(const PayTableStudy& study, QObject* parent)
    : PokerItemModel(0, ColumnCount, parent), m_study(study) {
    connect(&study, &PayTableStudy::cardChanged, this, [this] { refresh(lineCount()); });
    refresh(lineCount());
}

QVariant StrategyModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || index.row() >= lineCount())
        return {};
    const QList<StrategyCard::Line>& lines = m_study.card()->lines;
    const StrategyCard::Line& line = lines[index.row()];
    const VideoPoker& game = m_study.payTable().game();
    if (index.column() == Example)
        return line.example.isEmpty() ? QVariant() : handCell(line.example, role);
    if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole)
        return {};
    if (index.column() == Section) {
        const bool beginsSection = index.row() == 0 || lines[index.row() - 1].wilds() != line.wilds();
        return beginsSection || role == Qt::AccessibleTextRole ? HoldWords::sectionOf(line.wilds(), game) : QString();
    }
    return index.column() == Keep ? HoldWords::titleOf(line.kinds.front(), game) : HoldWords::detailOf(line);
}

QVariant StrategyModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(0);
    return role == Qt::DisplayRole ? QStringList{tr("Dealt"), tr("Keep"), tr("Which"), tr("Example")}.value(section)
                                   : QVariant();
}

QString StrategyModel::summary() const {
    if (!m_study.card() || !m_study.play())
        return {};
    const double loss = m_study.card()->loss;
    return tr("Following this card returns %1, which is %2 points below perfect play.")
        .arg(PokerNumbers::percent(m_study.play()->payback - loss, 4), QLocale().toString(100 * loss, 'f', 4));
}

} // namespace parlor
