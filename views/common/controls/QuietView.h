#pragma once

#include <QAbstractItemView>

namespace parlor {

/// An item view that tells a screen reader of its current row only while it has the focus. Qt's views always do, and
/// so pull the reader away from the game to any list that follows it.
template <typename View>
class QuietView : public View {
public:
    explicit QuietView(QWidget* parent = nullptr) : View(parent) {}

protected:
    // NOLINTBEGIN(bugprone-parent-virtual-call): skipping the parent is the purpose
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override {
        if (this->hasFocus())
            View::currentChanged(current, previous);
        else
            QAbstractItemView::currentChanged(current, previous);
    }

    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override {
        if (this->hasFocus())
            View::selectionChanged(selected, deselected);
        else
            QAbstractItemView::selectionChanged(selected, deselected);
    }
    // NOLINTEND(bugprone-parent-virtual-call)
};

} // namespace parlor
