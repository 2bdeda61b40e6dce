#pragma once

#include <QStyledItemDelegate>

namespace parlor {

class QuestionTreeView;

/// Paints a row of the tree (YES or NO, an arrow for a question, the text, the answers below) and edits its text.
class TreeRowDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    static constexpr int indent = 24;

    explicit TreeRowDelegate(QuestionTreeView& view);

    /// Where a click opens or closes the question.
    QRect arrowRect(const QRect& row, const QModelIndex& index) const;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;

private:
    struct Parts {
        QString sideText;  ///< empty for the root
        QString countText; ///< empty for an answer
        QRect side;
        QRect arrow;
        QRect text;
        QRect count;
    };

    Parts partsOf(const QRect& row, const QModelIndex& index) const;
    QFont sideFont() const;
    void paintBackground(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const;

    QuestionTreeView& m_view;
};

/// As much of a text as one line could ever show, so that a huge one is never measured.
QString lineOf(const QString& text);

} // namespace parlor
