// Measures what each action in the diagram costs on the real page, until it is painted: on a million nodes, or on the
// tree in a given file.
#include "models/questions/files/TreeFile.h"
#include "tests/models/questions/SampleTrees.h"
#include "views/questions/diagram/DiagramView.h"
#include "views/questions/editor/TreePage.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QTabBar>
#include <QTemporaryDir>
#include <QThread>

#include <cstdio>

namespace parlor {

namespace {

/// Prints the median of nine runs. `undo` follows each, and is not timed.
void measure(const char* name, const std::function<void()>& action, const std::function<void()>& undo = [] {}) {
    const auto settle = [] {
        QApplication::processEvents();
        QApplication::processEvents();
    };
    std::array<double, 9> times{};
    for (double& time : times) {
        QElapsedTimer timer;
        timer.start();
        action();
        settle();
        time = static_cast<double>(timer.nsecsElapsed()) / 1e6;
        undo();
        // Until the background work that an edit starts has left the processor.
        for (int pause = 0; pause < 4; ++pause) {
            settle();
            QThread::msleep(10);
        }
    }
    std::ranges::sort(times);
    std::printf("  %-24s %6.1f ms\n", name, times[times.size() / 2]);
}

void measureActions(DiagramView& view, TreeEditor& editor) {
    const auto press = [&view](Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        return [&view, key, modifiers] {
            QKeyEvent event(QEvent::KeyPress, key, modifiers);
            QApplication::sendEvent(&view, &event);
        };
    };
    const NodeId question = view.tree()[view.tree().root()].yes;
    view.reveal(question);
    measure("an arrow key", press(Qt::Key_Right), press(Qt::Key_Left));
    measure("fold", press(Qt::Key_Space), press(Qt::Key_Space));
    press(Qt::Key_Space)();
    measure("unfold", press(Qt::Key_Space), press(Qt::Key_Space));
    press(Qt::Key_Space)();
    measure("zoom", [&] { view.zoomBy(1.25); }, [&] { view.zoomBy(0.8); });
    measure("pan", press(Qt::Key_Down, Qt::ControlModifier), press(Qt::Key_Up, Qt::ControlModifier));
    measure("swap yes and no", [&] { editor.swapSides(question); }, [&] { editor.undoStack().undo(); });
    const qreal zoom = view.zoom();
    measure("fit", [&] { view.fit(); }, [&] { view.zoomBy(zoom / view.zoom()); });
}

void measureDiagram(QuestionTree tree) {
    const QTemporaryDir folder;
    TreeDocument document(folder.path());
    LiveRound round(document, [] { return QList<RememberedReply>(); });
    TreePage page(document, round);
    page.resize(1000, 730);
    page.show();
    page.findChild<QTabBar*>("treeTabs")->setCurrentIndex(1);
    document.openNew(std::move(tree));
    DiagramView& view = *page.findChild<DiagramView*>();
    const NodeId root = view.tree().root();
    const NodeId last = view.tree().nodeCount() - 1;

    std::printf("%d nodes, as first opened\n", view.tree().nodeCount());
    measureActions(view, document.editor());
    measure("go to the last answer", [&] { page.reveal(last); }, [&] { page.reveal(root); });
    measure("open 4,000 boxes", [&] { view.expandBelow(root); }, [&] { view.collapseBelow(root); });
    view.expandBelow(root);
    std::printf("with 4,000 boxes open\n");
    measureActions(view, document.editor());
}

} // namespace

} // namespace parlor

int main(int argc, char* argv[]) {
    using namespace parlor;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    if (argc == 1) {
        measureDiagram(balancedTree(500'000));
        return 0;
    }
    const Result<ParsedTree> parsed = TreeFile(QApplication::arguments().at(1)).read();
    if (parsed)
        measureDiagram(parsed->tree);
    else
        std::fprintf(stderr, "%s\n", qPrintable(parsed.error()));
    return parsed ? 0 : 1;
}
