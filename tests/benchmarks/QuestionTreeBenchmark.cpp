// Measures large trees: loading beside a plain line-by-line read, memory, growth with size, and how long the real page
// keeps the event loop busy. Given a tree file, it measures the forgiving guesser on that tree instead.
#include "models/common/SafeSave.h"
#include "models/questions/tree/CheckUp.h"
#include "tests/benchmarks/Measure.h"
#include "tests/models/questions/FalliblePerson.h"
#include "tests/models/questions/SampleTrees.h"
#include "views/questions/editor/QuestionTreeView.h"
#include "views/questions/editor/TreePage.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTextStream>
#include <QThread>

#include <cstdio>

namespace parlor {

namespace {

double meanColdMilliseconds(int runs, const Work& work) {
    double total = 0;
    for (int run = 0; run < runs; ++run) {
#ifdef __GLIBC__
        // Otherwise a small job would reuse the pages of the run before it, while a large one pays for fresh ones.
        malloc_trim(0);
#endif
        total += milliseconds(work);
    }
    return total / runs;
}

void readLines(const QString& path) {
    QFile file(path);
    std::ignore = file.open(QIODevice::ReadOnly);
    for (QTextStream stream(&file); !stream.atEnd();)
        stream.readLine();
}

void measureModel(const char* shape, QuestionTree (*grow)(int), const QDir& folder) {
    const std::array trees{grow(50'000), grow(500'000)};
    const std::array paths{folder.filePath("small.txt"), folder.filePath("large.txt")};
    for (const int size : {0, 1})
        std::ignore = SafeSave::save(paths.at(size), TreeFormat::write(trees.at(size)));
    const std::vector<std::pair<const char*, std::function<void(int)>>> jobs{
        {"plain read", [&](int size) { readLines(paths.at(size)); }},
        {"load and free", [&](int size) { std::ignore = TreeFile(paths.at(size)).read(); }},
        {"write", [&](int size) { TreeFormat::write(trees.at(size)); }},
        {"search", [&](int size) { searchTree(trees.at(size), "thing 77"); }},
        {"paste and free", [&](int size) { QuestionTree().addCopyOf(trees.at(size)); }},
        {"check-up", [&](int size) { CheckUp::of(trees.at(size)); }},
    };
    std::vector<std::array<double, 2>> best(jobs.size(), {1e9, 1e9});
    for (int repeat = 0; repeat < 5; ++repeat) {
        for (std::size_t job = 0; job < jobs.size(); ++job) {
            for (const int size : {0, 1}) {
                // Both samples hold the same work, since a short one more often slips between the machine's hiccups.
                const double mean = meanColdMilliseconds(size == 0 ? 10 : 1, [&] { jobs[job].second(size); });
                best[job].at(size) = std::min(best[job].at(size), mean);
            }
        }
    }
    std::printf("%s, 100,000 and 1,000,000 nodes, best of 5\n", shape);
    for (std::size_t job = 0; job < jobs.size(); ++job)
        std::printf("  %-15s %7.1f ms %7.1f ms  %4.1fx\n", jobs[job].first, best[job][0], best[job][1],
                    best[job][1] / best[job][0]);
    std::printf("  load over plain read: %.2fx and %.2fx\n", best[1][0] / best[0][0], best[1][1] / best[0][1]);
}

/// Does `action`, then runs the event loop until `isDone`, and prints the longest time for which it was held up.
void measureStep(const char* name, const Work& action, const std::function<bool()>& isDone = {}) {
    double longest = 0;
    const double total = milliseconds([&] {
        longest = milliseconds(action);
        do {
            QThread::msleep(1);
            longest = std::max(longest, milliseconds([] { QApplication::processEvents(); }));
        } while (isDone && !isDone());
    });
    std::printf("  %-15s %7.1f ms, longest pause %5.1f ms\n", name, total, longest);
}

void measurePage(const char* shape, const QString& path, const QDir& folder) {
    TreeDocument document(folder);
    LiveRound round(document, [] { return QList<RememberedReply>(); });
    TreePage page(document, round);
    page.resize(1000, 730);
    page.show();
    QApplication::processEvents();
    auto* view = page.findChild<QuestionTreeView*>();
    const auto says = [&page](const char* label, const char* word) {
        return [shown = page.findChild<QLabel*>(label), word] { return shown->text().contains(word); };
    };
    const auto hasThought = [&] { return !round.isThinking(); };
    std::printf("%s in the editor\n", shape);
    const double heapBefore = heapBytes();
    measureStep("open", [&] { document.open(path); }, [&] { return !document.reader().isRunning(); });
    measureStep("check-up", [] {}, says("verdict", "No repeats"));
    const double nodes = document.tree().nodeCount();
    const double textBytes = static_cast<double>(QFileInfo(path).size()) - 4 * nodes;
    std::printf("  memory          %7.0f bytes a node beyond its text\n",
                (heapBytes() - heapBefore - textBytes) / nodes);
    measureStep("expand", [&] { view->expandBelow(view->currentNode()); });
    measureStep("scroll", [&] { view->verticalScrollBar()->setValue(view->verticalScrollBar()->maximum()); });
    measureStep(
        "search", [&] { page.findChild<QLineEdit*>("search")->setText("thing"); }, says("searchStatus", "result"));
    const NodeId last = document.tree().nodeCount() - 1;
    measureStep("jump to the end", [&] { page.reveal(last); });
    measureStep("split", [&] { document.editor().insertQuestion(last, {"new", "Is it new?", true}); });
    measureStep("save", [&] { document.save(); }, [&] { return !document.isSaving(); });
    measureStep("undo", [&] { document.editor().undoStack().undo(); }, [&] { return !document.isSaving(); });
    measureStep("first question", [&] { round.start(); }, hasThought);
    measureStep("next question", [&] { round.reply(Reply::No); }, hasThought);
}

void measureGuesser(const QuestionTree& tree) {
    QuestionsGame begun(tree);
    std::printf("start of a round: %.2f ms\n", milliseconds([&] { begun.start({true, 40}); }));
    const std::vector<NodeId> answers = answersOf(tree);
    Random random(1);
    std::vector<double> turns;
    for (int round = 0; round < 200; ++round) {
        FalliblePerson person(tree, random.pick(answers), round);
        for (QuestionsGame game = begun; game.accepts(Reply::Yes);) {
            const Reply reply = person.replyTo(tree[game.prompt()]);
            turns.push_back(milliseconds([&] {
                game.reply(reply);
                game.hunch();
            }));
        }
    }
    std::ranges::sort(turns);
    std::printf("a turn, with its hunch: median %.2f ms, longest %.2f ms\n", turns[turns.size() / 2], turns.back());
}

} // namespace

} // namespace parlor

int main(int argc, char* argv[]) {
    using namespace parlor;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    if (argc > 1) {
        const Result<ParsedTree> parsed = TreeFile(QApplication::arguments().at(1)).read();
        if (parsed)
            measureGuesser(parsed->tree);
        else
            std::fprintf(stderr, "%s\n", qPrintable(parsed.error()));
        return parsed ? 0 : 1;
    }
    const QTemporaryDir folder;
    measureModel("A chain", chainTree, folder.path());
    std::ignore = SafeSave::save(folder.filePath("chain.txt"), TreeFormat::write(chainTree(100'000)));
    measurePage("A chain 100,000 deep", folder.filePath("chain.txt"), folder.path());
    measureModel("A balanced tree", balancedTree, folder.path());
    measurePage("A million nodes", folder.filePath("large.txt"), folder.path());
    return 0;
}
