#pragma once

#include "views/common/controls/QuietView.h"

#include <QListWidget>

namespace parlor {

/// The list of pages at the window's side, under the names of their groups.
class SideList : public QuietView<QListWidget> {
    Q_OBJECT

public:
    explicit SideList(QWidget* parent = nullptr);

    void addGroup(const QString& title);
    void addPage(const QString& key, const QString& title);
    void setPageHidden(const QString& key, bool hidden);
    /// Signals nothing.
    void markPage(const QString& key);

    QSize sizeHint() const override;

signals:
    void pageChosen(const QString& key);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace parlor
