#include "views/common/controls/NoticeBar.h"

#include "views/common/Announcer.h"
#include "views/common/controls/Controls.h"
#include "views/common/style/StyleShapes.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace parlor {

NoticeBar::NoticeBar(QWidget* parent) : QWidget(parent), m_text(makeLabel()) {
    m_text->setObjectName("notice");
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long path has nowhere to wrap, and must not widen the page.
    m_text->setMinimumWidth(1);
    auto* dismiss = new QPushButton(tr("Dismiss"));
    dismiss->setObjectName("dismissNotice");
    dismiss->setFlat(true);
    dismiss->setFocusPolicy(Qt::TabFocus);
    connect(dismiss, &QPushButton::clicked, this, [this] { showMessage({}, m_tone); });

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(16, 5, 5, 5);
    layout->addWidget(m_text, 1);
    layout->addWidget(dismiss);
    hide();
}

void NoticeBar::showMessage(const QString& text, Tone tone) {
    m_tone = tone;
    m_text->setText(text);
    setHidden(text.isEmpty());
    update();
    Announcer::say(*this, text);
}

void NoticeBar::paintEvent(QPaintEvent* /*event*/) {
    const QColor card = Theme::of(palette()).card;
    const QColor tint = palette().color(roleOf(m_tone));
    QPainter painter(this);
    shapes::roundedBox(painter, rect(), 10, blend(card, tint, 0.1), blend(card, tint, 0.5));
}

} // namespace parlor
