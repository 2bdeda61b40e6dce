#include "views/records/story/BestsTable.h"

#include "views/common/controls/Controls.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QStandardItemModel>
#include <QTableView>

namespace parlor {

namespace {

bool isSameContest(const PersonalBest& one, const PersonalBest& other) {
    return one.rule.kind == other.rule.kind && one.rule.measure == other.rule.measure && one.variant == other.variant;
}

const PersonalBest* bestLike(const PersonalBest& subject, const QList<PersonalBest>& bests) {
    const auto found =
        std::ranges::find_if(bests, [&](const PersonalBest& own) { return isSameContest(own, subject); });
    return found == bests.end() ? nullptr : &*found;
}

} // namespace

QIcon starIcon() {
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner)
        star.append(QPointF(32, 34) + QLineF::fromPolar(corner % 2 == 0 ? 28 : 14, 90 + 36 * corner).p2());
    QPixmap picture(64, 64);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Theme::light().yellowDisc.darker(125), 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Theme::light().yellowDisc);
    painter.drawPolygon(star);
    painter.end();
    return {picture};
}

BestsTable::BestsTable(const QString& name, const QString& emptyText)
    : m_model(new QStandardItemModel(this)),
      m_table(makeTable(name, tr("Personal bests"), m_model)),
      m_empty(makeLabel(emptyText, Tone::Quiet)) {
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setWordWrap(true);
    m_table->setIconSize(QSize(textUnit() + 4, textUnit() + 4));
    m_table->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 8);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_empty->setObjectName(name + "Empty");
    m_empty->setAlignment(Qt::AlignCenter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_table);
    layout->addWidget(m_empty);
}

void BestsTable::setColumns(const QList<Column>& columns) {
    m_model->clear();
    QStringList titles{tr("Personal bests")};
    QList<PersonalBest> listed;
    for (const Column& column : columns) {
        titles.append(column.player);
        for (const PersonalBest& best : column.bests) {
            if (bestLike(best, listed))
                continue;
            listed.append(best);
            addRow(best, columns);
        }
    }
    m_model->setHorizontalHeaderLabels(titles);
    m_table->horizontalHeader()->setHidden(columns.size() == 1);
    m_table->setHidden(listed.isEmpty());
    m_empty->setHidden(!listed.isEmpty());
}

void BestsTable::addRow(const PersonalBest& subject, const QList<Column>& columns) {
    QList<QStandardItem*> row{new QStandardItem(subject.title())};
    for (const Column& column : columns) {
        const PersonalBest* best = bestLike(subject, column.bests);
        const auto isBetter = [&](const Column& rival) {
            const PersonalBest* other = bestLike(subject, rival.bests);
            return other && subject.rule.beats(other->value, best->value);
        };
        auto* item = row.emplace_back(new QStandardItem(best ? best->words() : "–"));
        if (best && std::ranges::none_of(columns, isBetter)) {
            item->setIcon(starIcon());
            item->setFont(strongFont(font()));
        }
    }
    m_model->appendRow(row);
}

} // namespace parlor
