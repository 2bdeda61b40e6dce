// Times building trees from tables and merging pupils' copies, from the files' bytes to the finished tree, beside a
// plain split of the same bytes into cells or lines. The copies are of the tree file that is named, else of the starter
// tree.
#include "models/questions/files/TreeFile.h"
#include "models/questions/tree/StarterTree.h"
#include "models/questions/workshop/gather/TreeComparison.h"
#include "models/questions/workshop/gather/TreeMerge.h"
#include "models/questions/workshop/table/TableTree.h"
#include "tests/models/questions/SampleTrees.h"
#include "tests/models/questions/workshop/Pupils.h"

#include <QBuffer>
#include <QElapsedTimer>

#include <cstdio>

namespace parlor {

namespace {

double secondsOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

void splitPlainly(QByteArray bytes) {
    QBuffer buffer(&bytes);
    for (buffer.open(QIODevice::ReadOnly); !buffer.atEnd();)
        std::ignore = buffer.readLine().split(',');
}

/// Each column has its own share of yeses, up to `mostYes`.
QByteArray randomTable(int things, int columns, double mostYes) {
    Random random(1);
    QByteArray table = "name";
    for (int column = 0; column < columns; ++column)
        table += ",Question " + QByteArray::number(column) + '?';
    for (int thing = 0; thing < things; ++thing) {
        table += "\nthing " + QByteArray::number(thing);
        for (int column = 0; column < columns; ++column)
            table += random.chance(mostYes * (column + 1) / columns) ? ",1" : ",0";
    }
    return table;
}

void measureBuild(int things, int columns, double mostYes) {
    const QByteArray bytes = randomTable(things, columns, mostYes);
    JobControl control;
    double depth = 0;
    const double seconds =
        secondsOf([&] { depth = TableTree::of(*Sheet::read(bytes, control), {}, control).built->averageDepth; });
    std::printf("build %d x %d, up to %g%% yes: %.2f s, %.1f times a plain split; average depth %.2f\n", things,
                columns, 100 * mostYes, seconds, seconds / secondsOf([&] { splitPlainly(bytes); }), depth);
}

void measureMerge(const QuestionTree& start, int pupils) {
    Random random(1);
    QByteArrayList files;
    while (files.size() < pupils)
        files.append(TreeFormat::write(taughtCopy(start, random, 10, 1'000'000)));
    const JobControl control;
    int answers = 0;
    const double seconds = secondsOf([&] {
        TreeMerge merge;
        for (const QByteArray& file : std::as_const(files))
            std::ignore = merge.add(TreeFormat::read(file)->tree, control);
        answers = merge.finish().tree.answerCount();
    });
    std::printf("merge %d copies of %d answers: %.2f s, %.1f times a plain split; %d answers\n", pupils,
                start.answerCount(), seconds, seconds / secondsOf([&] { std::ranges::for_each(files, splitPlainly); }),
                answers);
}

void measureComparison(int answers) {
    const QuestionTree chain = chainTree(answers - 1);
    QuestionTree other = chain;
    other.swapAllSides();
    for (NodeId id = 0; id + 1 < other.nodeCount(); id += 2)
        other.setText(id, "Say: " + other[id].text);
    std::printf("compare a chain of %d answers with its mirror in other words: %.2f s\n", answers,
                secondsOf([&] { TreeComparison::of(chain, other, JobControl()); }));
}

} // namespace

} // namespace parlor

int main(int argc, char** argv) {
    using namespace parlor;
    const Result<ParsedTree> start = argc > 1 ? TreeFile(argv[1]).read() : ParsedTree{starterTree(), {}};
    if (!start) {
        std::puts(qPrintable(start.error()));
        return 1;
    }
    for (const double mostYes : {0.5, 0.02}) {
        measureBuild(10'000, 200, mostYes);
        measureBuild(100'000, 200, mostYes);
    }
    measureBuild(100'000, 1'000, 0.5);
    measureMerge(start->tree, 30);
    measureMerge(start->tree, 300);
    measureComparison(50'000);
    measureComparison(500'000);
}
