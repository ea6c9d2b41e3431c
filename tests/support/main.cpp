#include "tests/support/private_home.h"

#include <gtest/gtest.h>

#include <QCoreApplication>

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const partscope::test::PrivateHome home;
    const QCoreApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
