#include "views/questions/tidy/ReplyGrid.h"

#include "views/common/controls/Controls.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace parlor {

namespace {

/// What the branch tells is quiet, and what is the person's to say stands out.
class ReplyDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        const Theme& theme = Theme::of(option->palette);
        const bool isOpen = static_cast<const ReplyGridModel*>(index.model())->isOpen(index);
        option->palette.setColor(QPalette::Text, isOpen ? theme.accent : theme.quietText);
        if (isOpen)
            option->font = strongFont(option->font);
    }
};

} // namespace

ReplyGrid::ReplyGrid(ReplyGridModel& replies, QWidget* parent) : QTableView(parent), m_replies(replies) {
    setObjectName("replyGrid");
    setAccessibleName(tr("Replies of the answers to the questions"));
    setModel(&replies);
    setItemDelegate(new ReplyDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    horizontalHeader()->setMinimumSectionSize(textUnit() * 3);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->setSectionsClickable(false);
        header->resizeSections(QHeaderView::ResizeToContents);
    }
    setCurrentIndex(replies.firstOpen());
    connect(this, &QTableView::pressed, this, &ReplyGrid::cycle);
    connect(this, &QTableView::doubleClicked, this, &ReplyGrid::cycle);
}

void ReplyGrid::keyPressEvent(QKeyEvent* event) {
    const auto isTyped = [event](const QString& letter) {
        return event->text().compare(letter, Qt::CaseInsensitive) == 0;
    };
    //: The key for yes
    if (isTyped(tr("Y")) || isTyped("y"))
        enter(Traits::Cell::Yes);
    else if (isTyped("n"))
        enter(Traits::Cell::No);
    else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace || isTyped("?"))
        m_replies.setReply(currentIndex(), Traits::Cell::Unknown);
    else if (event->key() == Qt::Key_Space)
        cycle(currentIndex());
    else
        QTableView::keyPressEvent(event);
}

void ReplyGrid::cycle(const QModelIndex& index) {
    m_replies.setReply(index, static_cast<Traits::Cell>((static_cast<int>(m_replies.replyAt(index)) + 1) % 3));
}

void ReplyGrid::enter(Traits::Cell reply) {
    m_replies.setReply(currentIndex(), reply);
    QModelIndex next = currentIndex();
    do
        next = next.siblingAtColumn(next.column() + 1);
    while (next.isValid() && !m_replies.isOpen(next));
    if (next.isValid())
        setCurrentIndex(next);
}

} // namespace parlor
