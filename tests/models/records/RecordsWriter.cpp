#include "models/records/Records.h"

#include <QCoreApplication>

#include <cstdio>

/// records_writer FOLDER GAMES: stores games that Ada wins against Bo, and prints a dot for each.
int main(int argc, char* argv[]) {
    using namespace parlor;
    const QCoreApplication application(argc, argv);
    Records records(QCoreApplication::arguments().value(1));
    for (int left = QCoreApplication::arguments().value(2).toInt(); left > 0; --left) {
        records.add(
            {RecordKind("connect4"), "classic 7x6", {{{"Ada"}, Outcome::Win}, {{"Bo"}, Outcome::Loss}}, "1212121"});
        if (!records.database().flush(RecordsDatabase::Patience::Long))
            return 1;
        std::putchar('.');
        std::fflush(stdout);
    }
    return 0;
}
