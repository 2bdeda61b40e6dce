#include "views/connect4/VariantList.h"

#include "models/connect4/BoardNotation.h"
#include "models/connect4/rules/Variants.h"
#include "views/common/controls/Controls.h"
#include "views/common/style/StyleShapes.h"
#include "views/connect4/board/BoardPainting.h"

#include <QStyledItemDelegate>

namespace parlor {

namespace {

constexpr int pictureWidth = 116;

/// The variant's sample game: at its end if it is won, and else in the middle of its last move.
BoardScene sampleScene(const BoardRules& rules) {
    const VariantTraits& traits = rules.traits();
    MoveHistory sample = *BoardNotation::parseGame(QString(traits.sampleGame), rules, traits.usualSize);
    const BoardMove last = sample.moves().back();
    sample.undo();
    BoardScene scene;
    sample.playLegal(last, &scene.effects);
    scene.board = sample.state().board;
    scene.winningLines = rules.winningLines(sample.state());
    scene.progress = sample.state().isOver() ? 1 : scene.effects.quarterTurns != 0 ? 0.16 : 0.66;
    return scene;
}

class VariantDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QFontMetrics metrics(summaryFont(option));
        const int textWidth = textUnit() * 18;
        const QString summary = allVariants()[index.row()]->summary();
        const int textHeight = metrics.boundingRect({0, 0, textWidth, 0}, Qt::TextWordWrap, summary).height();
        return {pictureWidth + textWidth + 20,
                option.fontMetrics.height() + std::max(textHeight, 3 * metrics.height()) + 24};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const BoardRules& rules = *allVariants()[index.row()];
        const Theme& theme = Theme::of(option.palette);
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        const QRectF card = QRectF(option.rect).adjusted(0, 2, 0, -2);
        const QColor fill = isChosen ? theme.selection : theme.card;
        painter->save();
        shapes::roundedBox(*painter, card, 10, fill, isChosen ? theme.accent : theme.line,
                           option.state.testFlag(QStyle::State_HasFocus) ? 2 : 1);

        const BoardScene scene = sampleScene(rules);
        const QRectF picture(card.left() + 10, card.top() + 8, pictureWidth - 20, card.height() - 16);
        paintBoard(*painter, BoardGeometry::fill(scene.board.size(), picture), scene, theme, fill);

        QRectF text = card.adjusted(pictureWidth, 0, -12, 0);
        const qreal summaryHeight =
            QFontMetricsF(summaryFont(option)).boundingRect(text, Qt::TextWordWrap, rules.summary()).height();
        text.setTop(text.center().y() - (option.fontMetrics.height() + summaryHeight) / 2);
        painter->setFont(strongFont(option.font));
        painter->setPen(theme.text);
        painter->drawText(text, rules.title());
        text.setTop(text.top() + option.fontMetrics.height() + 1);
        painter->setFont(summaryFont(option));
        painter->setPen(theme.quietText);
        painter->drawText(text, Qt::TextWordWrap, rules.summary());
        painter->restore();
    }

private:
    static QFont summaryFont(const QStyleOptionViewItem& option) { return scaledFont(option.font, 0.92); }
};

} // namespace

VariantList::VariantList(QWidget* parent) : QListWidget(parent) {
    setObjectName("variants");
    setAccessibleName(tr("Variant"));
    setItemDelegate(new VariantDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    int listHeight = 0;
    for (const BoardRules* rules : allVariants()) {
        auto* entry = new QListWidgetItem(rules->title(), this);
        entry->setData(Qt::AccessibleDescriptionRole, rules->summary());
        listHeight += sizeHintForRow(count() - 1);
    }
    setMinimumSize(sizeHintForColumn(0), listHeight);
    setCurrentRow(0);
}

const BoardRules& VariantList::chosen() const {
    return *allVariants()[std::max(0, currentRow())];
}

void VariantList::choose(const BoardRules& rules) {
    setCurrentRow(static_cast<int>(std::ranges::find(allVariants(), &rules) - allVariants().begin()));
}

} // namespace parlor
