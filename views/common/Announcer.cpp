#include "views/common/Announcer.h"

#include <QAccessibleWidget>

#include <utility>

namespace parlor {

namespace {

/// A busy screen reader asks for a notification's words late, so each keeps them until this many more have come.
constexpr int notificationsKept = 16;

QAccessibleInterface* makeNotificationInterface(const QString& /*className*/, QObject* object) {
    const bool isNotification = object->isWidgetType() && qobject_cast<Announcer*>(object->parent());
    return isNotification ? new QAccessibleWidget(static_cast<QWidget*>(object), QAccessible::Notification) : nullptr;
}

} // namespace

Announcer::Announcer(QWidget* page) : QWidget(page) {
    QAccessible::installFactory(makeNotificationInterface);
    hide();
}

void Announcer::say(const QWidget& source, const QString& text) {
    if (text.isEmpty() || !source.isVisible())
        return;
    Announcer* announcer = nullptr;
    for (const QWidget* holder = &source; holder && !announcer; holder = holder->parentWidget())
        announcer = holder->findChild<Announcer*>(QString(), Qt::FindDirectChildrenOnly);
    if (!announcer || announcer->m_pending.contains(text))
        return;
    if (announcer->m_pending.isEmpty())
        QMetaObject::invokeMethod(announcer, &Announcer::speak, Qt::QueuedConnection);
    announcer->m_pending.append(text);
}

void Announcer::speak() {
    const QString text = std::exchange(m_pending, {}).join('\n');
    QWidget* notification =
        m_notifications.size() < notificationsKept ? new QWidget(this) : m_notifications.takeFirst();
    m_notifications.append(notification);
    notification->setAccessibleName(text);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(notification, text);
#else
    // Qt passes no alert on to AT-SPI, but a notification that appears is read out.
    QAccessibleEvent event(notification, QAccessible::ObjectShow);
#endif
    QAccessible::updateAccessibility(&event);
    emit announced(text);
}

} // namespace parlor
