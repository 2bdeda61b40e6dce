#include "views/poker/table/side/TableLogList.h"

#include "views/common/Announcer.h"
#include "views/common/style/Theme.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace parlor {

namespace {

class LogLineDelegate : public QStyledItemDelegate {
public:
    explicit LogLineDelegate(QListWidget* list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRect room(0, 0, m_list->viewport()->width(), 0);
        return {room.width(), option.fontMetrics.boundingRect(room, flags, index.data().toString()).height() + 8};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = Theme::of(option.palette);
        if (option.state.testFlag(QStyle::State_HasFocus))
            painter->fillRect(option.rect, theme.selection);
        painter->setPen(index.row() == m_list->count() - 1 ? theme.text : theme.quietText);
        painter->drawText(option.rect, flags, index.data().toString());
    }

private:
    static constexpr int flags = int{Qt::AlignVCenter} | int{Qt::TextWordWrap};

    const QListWidget* m_list;
};

} // namespace

TableLogList::TableLogList(const QWidget& speaker) : m_speaker(speaker) {
    setObjectName("handLog");
    setItemDelegate(new LogLineDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setWordWrap(true);
    setResizeMode(Adjust);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int /*top*/, int bottom) { verticalScrollBar()->setValue(bottom); });
}

void TableLogList::extendTo(const QStringList& lines) {
    for (const QString& line : lines.mid(count())) {
        addItem(line);
        Announcer::say(m_speaker, line);
    }
    scrollToBottom();
}

} // namespace parlor
