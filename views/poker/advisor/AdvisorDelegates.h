#pragma once

#include <QStyledItemDelegate>

namespace parlor {

class CardPainter;

/// Paints a cell's BarRole as a bar to the left of its text.
class ChanceBarDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

/// Tints a cell more strongly the greater its chance, so that a table of chances reads as a map.
class ChanceTintDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

/// Paints a holdCell() as small cards in the places that they have in the hand.
class KeptCardsDelegate : public QStyledItemDelegate {
public:
    KeptCardsDelegate(const CardPainter& cards, QAbstractItemView* view);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const CardPainter& m_cards;
};

/// Shows a pay as a field, and edits it within PayTable's limits.
class PayDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;
};

} // namespace parlor
