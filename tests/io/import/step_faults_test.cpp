#include "tests/io/import/cad_files.h"
#include "tests/io/import/import_fixture.h"

#include <QFile>
#include <QRegularExpression>

#include <sys/stat.h>
#include <zip.h>
#include <zlib.h>

namespace partscope::importing {
namespace {

class StepFaults : public ImportTest {
protected:
    QByteArray gzipped(const QByteArray& content) {
        gzFile file = gzopen(qPrintable(path("packed")), "wb");
        gzwrite(file, content.data(), static_cast<unsigned>(content.size()));
        gzclose(file);
        return contentOf(path("packed"));
    }

    QByteArray zipped(const QByteArray& content) {
        zip_t* archive = zip_open(qPrintable(path("packed.zip")), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
        zip_file_add(archive, "readme.txt", zip_source_buffer(archive, "hello", 5, 0), 0);
        zip_file_add(archive, "part.STP", zip_source_buffer(archive, content.data(), content.size(), 0), 0);
        zip_close(archive);
        return contentOf(path("packed.zip"));
    }

    /// Writes whole.stp, which refers to part.stp and other.stp.
    void writeSplitAssembly() {
        Assembly assembly(box(1, 2, 3));
        assembly.place(assembly.addPart(box(1, 1, 1), "other"));
        assembly.writeStepFiles(path("whole.stp"));
    }

    Model importWhole() { return importModel(path("whole.stp"), "step", {}); }

    QByteArray step = Assembly(box(1, 2, 3)).step();
};

TEST_F(StepFaults, CompressedFilesOpenWholeOrNotAtAll) {
    for (const QByteArray& packed : {gzipped(step), zipped(step)}) {
        EXPECT_NEAR(totalsOf(import(packed, "stpz")).exactVolume, 6, 1e-9);
        EXPECT_THAT(refusal(packed.first(packed.size() / 2), "stpz"), HasSubstr("cut short"));
    }
}

TEST_F(StepFaults, AnArchiveThatExpandsWithoutBoundIsRefused) {
    EXPECT_THAT(refusal(gzipped(step + QByteArray(80 << 20, ' ')), "stpz"), HasSubstr("expands"));
}

TEST_F(StepFaults, ATruncatedFileIsRefused) {
    for (qsizetype size = 20; size < step.size() - 2; size += step.size() / 12) {
        EXPECT_THAT(refusal(step.first(size), "step"), HasSubstr("cut short"));
    }
    EXPECT_THAT(refusal("", "step"), HasSubstr("not a valid STEP"));
}

TEST_F(StepFaults, AMissingEntityIsNeverSilent) {
    for (const char* type : {"ADVANCED_FACE", "PLANE", "EDGE_CURVE", "VERTEX_POINT", "CLOSED_SHELL"}) {
        const auto entity = QRegularExpression(QString(R"(#\d+ = %1\([^;]*;)").arg(type)).match(QString(step));
        ASSERT_TRUE(entity.hasMatch());
        const QByteArray broken = QByteArray(step).replace(entity.captured().toUtf8(), "");
        const std::string cause = refusal(broken, "step");
        EXPECT_THAT(cause.empty() ? warningsOf(import(broken, "step")) : cause, HasSubstr("could not be read")) << type;
    }
}

TEST_F(StepFaults, AnAssemblyThatContainsItselfIsRefused) {
    const auto use =
        QRegularExpression(R"(NEXT_ASSEMBLY_USAGE_OCCURRENCE\([^#]*(#\d+),\s*(#\d+))").match(QString(step));
    ASSERT_TRUE(use.hasMatch());
    const QString back =
        "#9000 = NEXT_ASSEMBLY_USAGE_OCCURRENCE('2','',''," + use.captured(2) + ',' + use.captured(1) + ",$);\n";
    step.insert(step.lastIndexOf("ENDSEC;"), back.toUtf8());
    EXPECT_THAT(refusal(step, "step"), HasSubstr("contains itself"));
}

TEST_F(StepFaults, AMissingReferencedFileIsNamed) {
    writeSplitAssembly();
    QFile::remove(path("other.stp"));
    const Model model = importWhole();
    EXPECT_EQ(totalsOf(model).solids, 1);
    EXPECT_THAT(warningsOf(model), HasSubstr("other.stp"));
}

TEST_F(StepFaults, AReferenceToAPipeIsNotOpened) {
    writeSplitAssembly();
    QFile::remove(path("other.stp"));
    ASSERT_EQ(mkfifo(qPrintable(path("other.stp")), 0600), 0);
    EXPECT_THAT(messageOf([&] { importWhole(); }), HasSubstr("other.stp"));
}

TEST_F(StepFaults, FilesThatReferToEachOtherAreRefused) {
    writeSplitAssembly();
    write("other.stp", contentOf(path("whole.stp")).replace("other.stp", "whole.stp"));
    EXPECT_THAT(messageOf([&] { importWhole(); }), HasSubstr("contains itself"));
}

TEST_F(StepFaults, TrianglesThatBelongToNoPartAreNotPassedOverInSilence) {
    step.insert(step.lastIndexOf("ENDSEC;"), "#9000 = COORDINATES_LIST('',3,((0.,0.,0.),(1.,0.,0.),(0.,1.,0.)));\n"
                                             "#9001 = TRIANGULATED_FACE('',#9000,3,(),$,(1,2,3),((1,2,3)));\n"
                                             "#9002 = TESSELLATED_SHELL('',(#9001),$);\n");
    EXPECT_THAT(warningsOf(import(step, "step")), HasSubstr("only triangles"));
}

} // namespace
} // namespace partscope::importing
