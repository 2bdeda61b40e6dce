#pragma once

#include "tests/app/TestWindow.h"
#include "tests/models/questions/SampleTrees.h"
#include "views/questions/editor/QuestionTreeView.h"

namespace parlor {

/// The window at the tree editor, with a file of the test's own open.
class TreeTestWindow : public TestWindow {
public:
    explicit TreeTestWindow(const QByteArray& file = smallTreeFile()) : TestWindow("tree") {
        window().openFile(writeFile(path(), file));
        QTRY_COMPARE_WITH_TIMEOUT(heading(), "tree.txt", 60'000);
    }

    QString path() const { return filePath("tree.txt"); }
    QuestionTreeView& view() const { return *shown<QuestionTreeView>(); }
    QString current() const { return view().currentIndex().data().toString(); }

    QString texts() const { return oneLine(view().tree()); }

    QModelIndex indexOf(const QString& text) const {
        return static_cast<QuestionTreeModel*>(view().model())->indexOf(nodeWithText(view().tree(), text));
    }
    QPoint rowOf(const QString& text) const { return view().visualRect(indexOf(text)).center(); }
    void clickRow(const QString& text) const { QTest::mouseClick(view().viewport(), Qt::LeftButton, {}, rowOf(text)); }
    void control(Qt::Key key) { press(key, Qt::ControlModifier); }

    void retype(const QString& text) {
        press(Qt::Key_F2);
        type(text);
        press(Qt::Key_Return);
    }
};

} // namespace parlor
