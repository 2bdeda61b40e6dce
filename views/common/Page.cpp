#include "views/common/Page.h"

#include "views/common/Announcer.h"
#include "views/common/KeyNames.h"
#include "views/common/controls/Controls.h"
#include "views/common/controls/ElidedLabel.h"
#include "views/common/controls/NoticeBar.h"
#include "views/common/controls/Panel.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QEvent>
#include <QPushButton>

namespace parlor {

Page::Page(QWidget* parent)
    : QWidget(parent),
      m_heading(new ElidedLabel),
      m_hints(makeLabel({}, Tone::Quiet)),
      m_notice(new NoticeBar),
      m_controls(new QHBoxLayout),
      m_header(new QHBoxLayout),
      m_layout(new QVBoxLayout(this)) {
    m_heading->setObjectName("heading");
    m_heading->setFont(strongFont(font(), 1.5));
    m_hints->setObjectName("hints");
    new Announcer(this);

    auto* titles = new QVBoxLayout;
    titles->setSpacing(0);
    m_heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_hints->setMinimumWidth(1);
    titles->addWidget(m_heading);
    titles->addWidget(m_hints);
    m_controls->setSpacing(6);
    m_controls->addStretch();
    m_header->setSpacing(8);
    m_header->addLayout(titles, 1);
    m_header->addLayout(m_controls);

    m_layout->setContentsMargins(20, 18, 20, 20);
    m_layout->setSpacing(Panel::spacing);
    auto* top = new QVBoxLayout;
    top->setSpacing(3);
    top->addLayout(m_header);
    m_layout->addLayout(top);
    m_layout->addWidget(m_notice);
}

void Page::showNotice(const QString& text) {
    m_notice->showMessage(text, Tone::Accent);
}

void Page::showError(const QString& text) {
    m_notice->showMessage(text, Tone::Bad);
}

void Page::tell(QWidget& part, const Result<QString>& news) {
    for (QWidget* outer = &part; outer; outer = outer->parentWidget()) {
        if (auto* page = qobject_cast<Page*>(outer))
            return news ? page->showNotice(*news) : page->showError(news.error());
    }
}

void Page::tellSaved(QWidget& part, const Result<QString>& path) {
    tell(part, path ? Result(tr("Saved %1.").arg(QDir::toNativeSeparators(*path))) : path);
}

void Page::clearNotice() {
    showNotice({});
}

void Page::setHeading(const QString& text) {
    if (text != m_heading->text())
        Announcer::say(*this, text);
    setSilentHeading(text);
}

void Page::setSilentHeading(const QString& text) {
    m_heading->setText(text);
}

void Page::setHints(const QString& text) {
    m_hints->setText(withNativeKeys(text));
}

void Page::addHeaderWidget(QWidget* widget) {
    m_controls->addWidget(widget);
}

QPushButton* Page::addHeaderButton(QAction* action) {
    QPushButton* button = makeButton(action);
    addHeaderWidget(button);
    return button;
}

void Page::addToMenu(Menu menu, const QList<QAction*>& actions) {
    for (QAction* action : actions) {
        if (!action) {
            action = new QAction(this);
            action->setSeparator(true);
        }
        m_menus.at(static_cast<std::size_t>(menu)).append(action);
    }
}

void Page::setBody(QLayout* body) {
    m_layout->addLayout(body, 1);
}

bool Page::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        fitHeader();
    if (event->type() == QEvent::Show) {
        Announcer::say(*this, m_heading->text());
        Announcer::say(*this, m_hints->text());
    }
    return QWidget::event(event);
}

void Page::fitHeader() {
    // The room asked for only ever grows, or the page would jump whenever the words change.
    m_widestHeading = std::max(m_widestHeading, m_heading->leastWholeWidth());
    m_widestHints = std::max(m_widestHints, fontMetrics().horizontalAdvance(m_hints->text()) + 2);
    const int roomForHeading = std::max(m_widestHeading, textUnit() * 15);
    const int roomForHints = std::max(m_widestHints, textUnit() * 24);
    // Not the layout's own rectangle, which is empty from a change until the next layout.
    const int room = rect().marginsRemoved(m_layout->contentsMargins()).width() - m_controls->sizeHint().width() -
                     m_header->spacing();
    m_header->setDirection(room >= roomForHeading ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);

    // Between those two widths, the hints get a line of their own below the controls.
    QLayout* titles = m_header->itemAt(0)->layout();
    QLayout* top = m_layout->itemAt(0)->layout();
    const bool ownLine = room >= roomForHeading && room < roomForHints;
    if (const int place = (ownLine ? titles : top)->indexOf(m_hints); place >= 0)
        (ownLine ? top : titles)->addItem((ownLine ? titles : top)->takeAt(place));
}

} // namespace parlor
