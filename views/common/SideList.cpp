#include "views/common/SideList.h"

#include "views/common/controls/Controls.h"
#include "views/common/style/StyleShapes.h"

#include <QStyledItemDelegate>

namespace parlor {

namespace {

constexpr int pageKeyRole = Qt::UserRole;
constexpr int pillMargin = 10;
constexpr int pillPadding = 12;
constexpr int topMargin = 6;

class SideListDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int textWidth = QFontMetrics(strongFont(option.font)).horizontalAdvance(index.data().toString());
        // The rows close up before any goes out of sight.
        const int room = (option.widget->height() - topMargin) / index.model()->rowCount();
        const int line = option.fontMetrics.height();
        return {textWidth + 2 * (pillMargin + pillPadding),
                std::clamp(room, line + 6, line + 18) + (index.row() == 0 ? topMargin : 0)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = Theme::of(option.palette);
        const QRect pill = option.rect.adjusted(pillMargin, 0, -pillMargin, 0);
        const QRect text = pill.adjusted(pillPadding, 0, 0, 0);
        if (index.data(pageKeyRole).isNull()) {
            painter->setFont(scaledFont(option.font, 0.86));
            painter->setPen(theme.quietText);
            painter->drawText(text.adjusted(0, 0, 0, -4), Qt::AlignBottom, index.data().toString());
            return;
        }
        const bool current = option.state.testFlag(QStyle::State_Selected);
        const QColor ring = option.state.testFlag(QStyle::State_HasFocus) ? theme.accent : QColor();
        if (current)
            shapes::roundedBox(*painter, pill, shapes::controlRadius, theme.selection, ring, 2);
        else if (option.state.testFlag(QStyle::State_MouseOver))
            shapes::roundedBox(*painter, pill, shapes::controlRadius, blend(theme.window, theme.text, 0.06));
        painter->setFont(current ? strongFont(option.font) : option.font);
        painter->setPen(current ? theme.accent : theme.text);
        painter->drawText(text, Qt::AlignVCenter, index.data().toString());
    }
};

} // namespace

SideList::SideList(QWidget* parent) : QuietView(parent) {
    setObjectName("pages");
    setAccessibleName(tr("Pages"));
    setItemDelegate(new SideListDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setResizeMode(Adjust);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item)
            emit pageChosen(item->data(pageKeyRole).toString());
    });
}

void SideList::addGroup(const QString& title) {
    (new QListWidgetItem(title, this))->setFlags(Qt::NoItemFlags);
}

void SideList::addPage(const QString& key, const QString& title) {
    (new QListWidgetItem(title, this))->setData(pageKeyRole, key);
}

void SideList::setPageHidden(const QString& key, bool hidden) {
    for (int row = 0; row < count(); ++row) {
        if (item(row)->data(pageKeyRole) == key)
            setRowHidden(row, hidden);
    }
}

void SideList::markPage(const QString& key) {
    const QSignalBlocker quiet(this);
    setCurrentIndex(model()->match(model()->index(0, 0), pageKeyRole, key, 1, Qt::MatchExactly).value(0));
}

QSize SideList::sizeHint() const {
    return {std::max(184, sizeHintForColumn(0)), QListWidget::sizeHint().height()};
}

void SideList::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    QPainter(viewport()).fillRect(viewport()->width() - 1, 0, 1, viewport()->height(), Theme::of(palette()).line);
}

} // namespace parlor
