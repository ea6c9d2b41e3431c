<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>CommandLine</name>
    <message>
        <source>The unit of a file that declares none (default: mm)</source>
        <translation>未声明单位的文件所用的单位（默认：mm）</translation>
    </message>
    <message>
        <source>The image to write</source>
        <translation>要写入的图像</translation>
    </message>
    <message>
        <source>In pixels (default: 1280x960)</source>
        <translation>以像素计（默认：1280x960）</translation>
    </message>
    <message>
        <source>Default: white</source>
        <translation>默认：白色</translation>
    </message>
    <message>
        <source>Orthographic projection</source>
        <translation>正交投影</translation>
    </message>
    <message>
        <source>front, back, left, right, top, bottom, iso (default) or a saved viewpoint</source>
        <translation>front、back、left、right、top、bottom、iso（默认）或已保存的视点</translation>
    </message>
    <message>
        <source>Where the camera is</source>
        <translation>相机的位置</translation>
    </message>
    <message>
        <source>What it looks at</source>
        <translation>相机注视的点</translation>
    </message>
    <message>
        <source>The direction of the picture&apos;s top</source>
        <translation>画面上方的方向</translation>
    </message>
    <message>
        <source>Vertical field of view in degrees (default with --eye: 45)</source>
        <translation>垂直视场角，以度计（使用 --eye 时默认：45）</translation>
    </message>
    <message>
        <source>Inspect 3D parts. With no command, opens the window.</source>
        <translation>检查三维零件。不带命令时打开窗口。</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>显示本帮助</translation>
    </message>
    <message>
        <source>Print a file&apos;s size, counts, area and volume</source>
        <translation>显示文件的尺寸、数量、面积和体积</translation>
    </message>
    <message>
        <source>Draw a file into an image</source>
        <translation>将文件绘制为图像</translation>
    </message>
    <message>
        <source>Write a file, as placed, in another format</source>
        <translation>按当前摆放将文件写为另一种格式</translation>
    </message>
    <message>
        <source>The STL, OBJ, PLY, GLB or 3MF file to write</source>
        <translation>要写入的 STL、OBJ、PLY、GLB 或 3MF 文件</translation>
    </message>
    <message>
        <source>Allow replacing the source file</source>
        <translation>允许替换源文件</translation>
    </message>
    <message>
        <source>Models or a .partscope project to open</source>
        <translation>要打开的模型或 .partscope 项目</translation>
    </message>
    <message>
        <source>A model or a .partscope project</source>
        <translation>模型或 .partscope 项目</translation>
    </message>
    <message>
        <source>Print one JSON object</source>
        <translation>输出一个 JSON 对象</translation>
    </message>
    <message>
        <source>Count the defects of a mesh</source>
        <translation>统计网格的缺陷</translation>
    </message>
    <message>
        <source>Cut a file with a plane</source>
        <translation>用平面剖切文件</translation>
    </message>
    <message>
        <source>A point of the plane</source>
        <translation>平面上的一点</translation>
    </message>
    <message>
        <source>The plane&apos;s normal; not zero</source>
        <translation>平面的法向；不能为零</translation>
    </message>
    <message>
        <source>A drawing of the cut to write</source>
        <translation>要写入的截面图</translation>
    </message>
    <message>
        <source>Fit a shape to a file&apos;s points</source>
        <translation>将形状拟合到文件中的点</translation>
    </message>
    <message>
        <source>The shape to fit</source>
        <translation>要拟合的形状</translation>
    </message>
    <message>
        <source>Fit only the face at this point</source>
        <translation>只拟合该点处的面</translation>
    </message>
    <message>
        <source>Measure what is at one or two points</source>
        <translation>测量一个或两个点处的特征</translation>
    </message>
    <message>
        <source>A point on or near the model; once or twice</source>
        <translation>模型上或模型附近的点；可给出一次或两次</translation>
    </message>
    <message>
        <source>Find the thinnest wall</source>
        <translation>查找最薄的壁</translation>
    </message>
    <message>
        <source>Fail if a wall is thinner than this</source>
        <translation>壁厚小于此值则不通过</translation>
    </message>
    <message>
        <source>Draw each saved viewpoint, to IMAGE with its name added</source>
        <translation>绘制每个已保存的视点，文件名为 IMAGE 加上视点名称</translation>
    </message>
    <message>
        <source>Measure how far a scan is from its design</source>
        <translation>测量扫描数据与设计的偏差</translation>
    </message>
    <message>
        <source>The design: CAD or a mesh</source>
        <translation>设计模型：CAD 或网格</translation>
    </message>
    <message>
        <source>best needs no starting pose (default: none)</source>
        <translation>best 无需初始位姿（默认：none）</translation>
    </message>
    <message>
        <source>Leave out, and count, points that are further off than this</source>
        <translation>排除偏差超过此值的点，并统计其数量</translation>
    </message>
    <message>
        <source>The unit of scans that declare none (default: that of the project&apos;s)</source>
        <translation>未声明单位的扫描数据所用的单位（默认：与项目中的相同）</translation>
    </message>
    <message>
        <source>The scans to check (default: the project&apos;s own)</source>
        <translation>要检测的扫描数据（默认：项目自带的）</translation>
    </message>
    <message>
        <source>not declared; taken as %1</source>
        <translation>未声明；按 %1 处理</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>In g/cm³ (default: the project&apos;s)</source>
        <translation>以 g/cm³ 计（默认：项目中的值）</translation>
    </message>
    <message>
        <source>Find the area that a printer must support</source>
        <translation>找出打印时需要支撑的面积</translation>
    </message>
    <message>
        <source>The steepest overhang that needs none (default: 45)</source>
        <translation>无需支撑的最大悬垂角（默认：45）</translation>
    </message>
    <message>
        <source>The build direction (default: the file&apos;s up axis)</source>
        <translation>打印方向（默认：文件的向上轴）</translation>
    </message>
    <message>
        <source>Find the area that would stick in a mould</source>
        <translation>找出难以脱模的面积</translation>
    </message>
    <message>
        <source>The direction in which the mould opens</source>
        <translation>开模方向</translation>
    </message>
    <message>
        <source>The least draft (default: 1)</source>
        <translation>最小拔模角（默认：1）</translation>
    </message>
    <message>
        <source>Fail if the cleaned scan is further off than this</source>
        <translation>清理后的扫描偏差超过此值则不合格</translation>
    </message>
    <message>
        <source>How much of the surface a pass needs to have seen (default: 0.8)</source>
        <translation>判为合格至少需要扫描到的表面比例（默认：0.8）</translation>
    </message>
    <message>
        <source>%1; taken as %2</source>
        <translation>%1；按 %2 处理</translation>
    </message>
    <message>
        <source>The actual&apos;s unit, whatever its file declares</source>
        <translation>实测件的单位，不论文件如何声明</translation>
    </message>
    <message>
        <source>The unit, whatever the file declares</source>
        <translation>单位，不论文件如何声明</translation>
    </message>
    <message>
        <source>Take in hidden bodies, loose faces and curves</source>
        <translation>计入隐藏的实体、游离面和曲线</translation>
    </message>
    <message>
        <source>A report to write: .html, .pdf, .xlsx, .qif, .dfq, .csv or .ply</source>
        <translation>要写出的报告：.html、.pdf、.xlsx、.qif、.dfq、.csv 或 .ply</translation>
    </message>
    <message>
        <source>Hold scans against a plan, or against a model&apos;s own tolerances</source>
        <translation>按检验方案或模型自带的公差检查扫描</translation>
    </message>
    <message>
        <source>A .partscope project with a plan, or an annotated STEP file</source>
        <translation>带检验方案的 .partscope 项目，或带标注的 STEP 文件</translation>
    </message>
    <message>
        <source>Make one report from the results of several checks</source>
        <translation>将多次检查的结果合并为一份报告</translation>
    </message>
    <message>
        <source>What “check --json” printed</source>
        <translation>“check --json”的输出</translation>
    </message>
    <message>
        <source>The report to write: .html, .pdf, .xlsx, .qif, .dfq or .csv</source>
        <translation>要写出的报告：.html、.pdf、.xlsx、.qif、.dfq 或 .csv</translation>
    </message>
    <message>
        <source>List the datums, tolerances and notes of a STEP file</source>
        <translation>列出 STEP 文件的基准、公差和注释</translation>
    </message>
    <message>
        <source>Write a model&apos;s inspection plan as a project</source>
        <translation>将模型的检验方案写为项目</translation>
    </message>
    <message>
        <source>The .partscope file to write</source>
        <translation>要写出的 .partscope 文件</translation>
    </message>
    <message>
        <source>Suggest datums and checks, with this class of ISO 2768</source>
        <translation>按 ISO 2768 的此等级建议基准和检查项</translation>
    </message>
    <message>
        <source>Leave out the file&apos;s own annotations</source>
        <translation>不绘制文件自带的标注</translation>
    </message>
    <message>
        <source>For the report: part, name, revision, serial, order, inspector, instrument, date or logo</source>
        <translation>用于报告：part、name、revision、serial、order、inspector、instrument、date 或 logo</translation>
    </message>
    <message>
        <source>The unit of the report (default: mm)</source>
        <translation>报告的单位（默认：mm）</translation>
    </message>
    <message>
        <source>Call out the holes, and find the inside corners and pockets</source>
        <translation>标注各孔，并查找内角和型腔</translation>
    </message>
    <message>
        <source>Give the mass, centroid, inertia, smallest box and stock</source>
        <translation>给出质量、质心、惯量、最小包围盒和毛坯</translation>
    </message>
    <message>
        <source>What stock has to spare on each side (default: the project&apos;s)</source>
        <translation>毛坯每侧的余量（默认：项目的设置）</translation>
    </message>
    <message>
        <source>List the different parts, with their counts and masses</source>
        <translation>列出各种零件及其数量和质量</translation>
    </message>
    <message>
        <source>A table to write</source>
        <translation>要写入的表格</translation>
    </message>
    <message>
        <source>Find all parts that interfere or are too close</source>
        <translation>查找所有干涉或过近的零件</translation>
    </message>
    <message>
        <source>Also list the gaps under this</source>
        <translation>同时列出小于此值的间隙</translation>
    </message>
    <message>
        <source>Default: shaded, or a saved viewpoint&apos;s own</source>
        <translation>默认：shaded，或已保存视点自己的样式</translation>
    </message>
    <message>
        <source>Default: faint</source>
        <translation>默认：faint</translation>
    </message>
    <message>
        <source>Pull the parts apart; at 1 they are just clear</source>
        <translation>分解零件；为 1 时恰好分开</translation>
    </message>
    <message>
        <source>List what changed from one revision to the next</source>
        <translation>列出两个版本之间的改动</translation>
    </message>
    <message>
        <source>The later revision</source>
        <translation>较新的版本</translation>
    </message>
    <message>
        <source>Write a copy of a mesh with its defects mended</source>
        <translation>写出修复缺陷后的网格副本</translation>
    </message>
    <message>
        <source>Write a sheet with pictures and figures</source>
        <translation>写出含图片和数据的摘要</translation>
    </message>
    <message>
        <source>The sheet to write</source>
        <translation>要写入的摘要</translation>
    </message>
    <message>
        <source>The unit of the sheet (default: mm)</source>
        <translation>摘要的单位（默认：mm）</translation>
    </message>
    <message>
        <source>Put a project and its models into one file</source>
        <translation>将项目及其模型打包为一个文件</translation>
    </message>
    <message>
        <source>The .pspack file to write</source>
        <translation>要写入的 .pspack 文件</translation>
    </message>
</context>
<context>
    <name>FeaturePicker</name>
    <message>
        <source>Finding the feature</source>
        <translation>正在查找特征</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>en</source>
        <extracomment>The code of the language that you are translating into.</extracomment>
        <translation>zh_CN</translation>
    </message>
</context>
<context>
    <name>Material</name>
    <message>
        <source>Steel</source>
        <translation>钢</translation>
    </message>
    <message>
        <source>Stainless steel</source>
        <translation>不锈钢</translation>
    </message>
    <message>
        <source>Cast iron</source>
        <translation>铸铁</translation>
    </message>
    <message>
        <source>Aluminium</source>
        <translation>铝</translation>
    </message>
    <message>
        <source>Brass</source>
        <translation>黄铜</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>铜</translation>
    </message>
    <message>
        <source>Titanium</source>
        <translation>钛</translation>
    </message>
    <message>
        <source>Nylon</source>
        <translation>尼龙</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Locate…</source>
        <translation>查找…</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
</context>
<context>
    <name>Quantity</name>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>直径</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Distance along X</source>
        <translation>X 向距离</translation>
    </message>
    <message>
        <source>Distance along Y</source>
        <translation>Y 向距离</translation>
    </message>
    <message>
        <source>Distance along Z</source>
        <translation>Z 向距离</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Flatness</source>
        <translation>平面度</translation>
    </message>
    <message>
        <source>Roundness</source>
        <translation>圆度</translation>
    </message>
    <message>
        <source>Cylindricity</source>
        <translation>圆柱度</translation>
    </message>
    <message>
        <source>Parallelism</source>
        <translation>平行度</translation>
    </message>
    <message>
        <source>Perpendicularity</source>
        <translation>垂直度</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置度</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>轮廓度</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>偏差</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Straightness</source>
        <translation>直线度</translation>
    </message>
    <message>
        <source>Angularity</source>
        <translation>倾斜度</translation>
    </message>
    <message>
        <source>Concentricity</source>
        <translation>同轴度</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>对称度</translation>
    </message>
    <message>
        <source>Line profile</source>
        <translation>线轮廓度</translation>
    </message>
    <message>
        <source>Runout</source>
        <translation>圆跳动</translation>
    </message>
    <message>
        <source>Total runout</source>
        <translation>全跳动</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Points compared</source>
        <translation>参与比较的点</translation>
    </message>
    <message>
        <source>Points in tolerance</source>
        <translation>公差内的点</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>RMS distance</source>
        <translation>均方根距离</translation>
    </message>
    <message>
        <source>Points left out</source>
        <translation>已排除的点</translation>
    </message>
    <message>
        <source>Area not measured</source>
        <translation>未测量面积</translation>
    </message>
    <message>
        <source>Residual of the alignment</source>
        <translation>对齐残差</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>测量项</translation>
    </message>
    <message>
        <source>Nominal</source>
        <translation>名义值</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>下偏差</translation>
    </message>
    <message>
        <source>Upper</source>
        <translation>上偏差</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>实测值</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>偏差</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Nominal model</source>
        <translation>名义模型</translation>
    </message>
    <message>
        <source>Actual part</source>
        <translation>实测数据</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>From the front right, above</source>
        <translation>从右前上方看</translation>
    </message>
    <message>
        <source>From the back left, below</source>
        <translation>从左后下方看</translation>
    </message>
    <message>
        <source>Deviation (%1)</source>
        <translation>偏差（%1）</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>未判定</translation>
    </message>
    <message>
        <source>No tolerance was given.</source>
        <translation>未给定公差。</translation>
    </message>
    <message>
        <source>Checks passed: %1. Failed: %2. Not measured: %3.</source>
        <translation>合格 %1 项，不合格 %2 项，未测量 %3 项。</translation>
    </message>
    <message>
        <source>The alignment is in doubt.</source>
        <translation>对齐结果存疑。</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检测项</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>公差</translation>
    </message>
    <message>
        <source>Largest deviation</source>
        <translation>最大偏差</translation>
    </message>
    <message>
        <source>Points by deviation, on a logarithmic scale</source>
        <translation>点数按偏差的分布（对数刻度）</translation>
    </message>
    <message>
        <source>Worst places</source>
        <translation>偏差最大处</translation>
    </message>
    <message>
        <source>%1 points left out</source>
        <translation>已排除 %1 个点</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Colour maps</source>
        <translation>偏差色图</translation>
    </message>
    <message>
        <source>Inspection report</source>
        <translation>检测报告</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对比 %2</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检测项</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>零件</translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Trends</source>
        <translation>趋势</translation>
    </message>
    <message>
        <source>Parts are numbered as in the table. Dashed lines are limits, and the dotted line is the mean.</source>
        <translation>零件编号与表中一致。虚线为上下限，点线为平均值。</translation>
    </message>
    <message>
        <source>File and SHA-256</source>
        <translation>文件及 SHA-256</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现的问题</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>Series report</source>
        <translation>批量检测报告</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>as declared</source>
        <translation>文件声明</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>假定</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Distance limit</source>
        <translation>距离上限</translation>
    </message>
    <message>
        <source>Crop box</source>
        <translation>裁剪框</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>Towards the worst place</source>
        <translation>朝向最大偏差处</translation>
    </message>
    <message>
        <source>Closed and free of defects</source>
        <translation>封闭且无缺陷</translation>
    </message>
    <message>
        <source>The surface has defects</source>
        <translation>表面有缺陷</translation>
    </message>
    <message>
        <source>Holes in the surface</source>
        <translation>表面破洞</translation>
    </message>
    <message>
        <source>Non-manifold edges</source>
        <translation>非流形边</translation>
    </message>
    <message>
        <source>Flipped triangles</source>
        <translation>翻转的三角面</translation>
    </message>
    <message>
        <source>Degenerate triangles</source>
        <translation>退化的三角面</translation>
    </message>
    <message>
        <source>Duplicate triangles</source>
        <translation>重复的三角面</translation>
    </message>
    <message>
        <source>Crossing triangles</source>
        <translation>相交的三角面</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>壳体</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>Perimeter</source>
        <translation>周长</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>环</translation>
    </message>
    <message>
        <source>All walls are thick enough</source>
        <translation>所有壁厚均足够</translation>
    </message>
    <message>
        <source>Some walls are too thin</source>
        <translation>有些壁太薄</translation>
    </message>
    <message>
        <source>Thinnest wall</source>
        <translation>最薄壁厚</translation>
    </message>
    <message>
        <source>At</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Thin area</source>
        <translation>过薄面积</translation>
    </message>
    <message>
        <source>Every face has enough draft</source>
        <translation>所有面的拔模角都足够</translation>
    </message>
    <message>
        <source>Some faces have too little draft</source>
        <translation>有些面拔模角不足</translation>
    </message>
    <message>
        <source>Some faces are undercut</source>
        <translation>有些面存在倒扣</translation>
    </message>
    <message>
        <source>Too little draft</source>
        <translation>拔模不足</translation>
    </message>
    <message>
        <source>Undercut</source>
        <translation>倒扣</translation>
    </message>
    <message>
        <source>No face needs support</source>
        <translation>没有面需要支撑</translation>
    </message>
    <message>
        <source>Some faces need support</source>
        <translation>有些面需要支撑</translation>
    </message>
    <message>
        <source>Needs support</source>
        <translation>需要支撑</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>The parts interfere</source>
        <translation>两零件有干涉</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>The parts are apart</source>
        <translation>两零件不接触</translation>
    </message>
    <message>
        <source>The parts touch</source>
        <translation>两零件相接触</translation>
    </message>
    <message>
        <source>Least distance</source>
        <translation>最小距离</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法向</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Fit residual</source>
        <translation>拟合残差</translation>
    </message>
    <message>
        <source>%1 residual</source>
        <translation>%1残差</translation>
    </message>
    <message>
        <source>%1 RMS</source>
        <translation>%1（均方根）</translation>
    </message>
    <message>
        <source>Distance is</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>from the centre or axis</source>
        <translation>从圆心或轴线算起</translation>
    </message>
    <message>
        <source>Between walls</source>
        <translation>壁间距离</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Form error</source>
        <translation>形状误差</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>The value is approximate.</source>
        <translation>此数值为近似值。</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>轴线</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>孔</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>孔</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>直径</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Middle X</source>
        <translation>中点 X</translation>
    </message>
    <message>
        <source>Middle Y</source>
        <translation>中点 Y</translation>
    </message>
    <message>
        <source>Middle Z</source>
        <translation>中点 Z</translation>
    </message>
    <message>
        <source>Direction X</source>
        <translation>方向 X</translation>
    </message>
    <message>
        <source>Direction Y</source>
        <translation>方向 Y</translation>
    </message>
    <message>
        <source>Direction Z</source>
        <translation>方向 Z</translation>
    </message>
    <message>
        <source>No verdict: the alignment is in doubt</source>
        <translation>无法判定：对齐不可靠</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 of %2 parts pass.</source>
        <translation>%2 个零件中有 %1 个合格。</translation>
    </message>
    <message>
        <source>Failed: %1. Not measured: %2.</source>
        <translation>不合格：%1。未测量：%2。</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重叠率</translation>
    </message>
    <message>
        <source>none: points enclose nothing</source>
        <translation>无：点云不围成体积</translation>
    </message>
    <message>
        <source>none: the surface is not closed</source>
        <translation>无：表面未封闭</translation>
    </message>
    <message>
        <source>none: some faces are reversed</source>
        <translation>无：部分面朝向相反</translation>
    </message>
    <message>
        <source>none: some faces are doubled</source>
        <translation>无：部分面重复</translation>
    </message>
    <message>
        <source>none: the surface has no thickness</source>
        <translation>无：表面没有厚度</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Inertia</source>
        <translation>转动惯量</translation>
    </message>
    <message>
        <source>in %1·%2², about the centroid</source>
        <translation>单位 %1·%2²，相对于质心</translation>
    </message>
    <message>
        <source>Principal</source>
        <translation>主惯量</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>体积</translation>
    </message>
    <message>
        <source>Solids</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角面</translation>
    </message>
    <message>
        <source>Centroid</source>
        <translation>质心</translation>
    </message>
    <message>
        <source>Smallest box</source>
        <translation>最小包围盒</translation>
    </message>
    <message>
        <source>Box volume</source>
        <translation>盒体积</translation>
    </message>
    <message>
        <source>Long axis</source>
        <translation>长轴方向</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>已丢失</translation>
    </message>
    <message>
        <source>The file has changed since it was read, so it has no checksum.</source>
        <translation>文件在读取之后已被更改，因此没有校验和。</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>圆柱</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>圆锥</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>曲面</translation>
    </message>
    <message>
        <source>Midpoint</source>
        <translation>中点</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>As placed</source>
        <translation>按当前位置</translation>
    </message>
    <message>
        <source>Best fit</source>
        <translation>最佳拟合</translation>
    </message>
    <message>
        <source>Best fit on faces</source>
        <translation>按所选面最佳拟合</translation>
    </message>
    <message>
        <source>Datums</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>通孔</translation>
    </message>
    <message>
        <source>Counterbore</source>
        <translation>沉孔</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>盲孔</translation>
    </message>
    <message>
        <source>Whole surface</source>
        <translation>表面偏差</translation>
    </message>
    <message>
        <source>Errors: %1.</source>
        <translation>出错：%1。</translation>
    </message>
    <message>
        <source>The worst cross-section, magnified</source>
        <translation>最差的横截面（已放大）</translation>
    </message>
    <message>
        <source>The dashed rings are %1 apart.</source>
        <translation>两条虚线圆相距 %1。</translation>
    </message>
    <message>
        <source>The zone, and dashed with its bonus</source>
        <translation>公差带；虚线含补偿公差</translation>
    </message>
    <message>
        <source>The zone about the true position</source>
        <translation>以理论正确位置为中心的公差带</translation>
    </message>
    <message>
        <source>Envelope</source>
        <translation>包容</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>允许值</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>不确定度</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>占用</translation>
    </message>
    <message>
        <source>Strays dropped</source>
        <translation>已剔除的离群点</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Point spacing</source>
        <translation>点间距</translation>
    </message>
    <message>
        <source>%1 points dropped; the noise is %2</source>
        <translation>剔除了 %1 个点；噪声为 %2</translation>
    </message>
    <message>
        <source>Not applied: sparse points and models are used as they are</source>
        <translation>未应用：稀疏点和模型按原样使用</translation>
    </message>
    <message>
        <source>Deviations are positive where the actual has more material than the nominal. Checks and worst places are of the cleaned scan; the statistics are of its own points.</source>
        <translation>实测件比名义模型多料处的偏差为正。检测项和最差位置基于清理后的扫描；统计值基于原始点。</translation>
    </message>
    <message>
        <source>Cp and Cpk use the moving range between one part and the next; Pp and Ppk use the standard deviation of all. They assume a normal distribution, and with fewer than 30 parts are only a hint.</source>
        <translation>Cp 和 Cpk 使用相邻零件之间的移动极差；Pp 和 Ppk 使用全部零件的标准差。它们假定正态分布，零件少于 30 个时仅供参考。</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Stray limit</source>
        <translation>离群点界限</translation>
    </message>
    <message>
        <source>%1 times the noise</source>
        <translation>噪声的 %1 倍</translation>
    </message>
    <message>
        <source>Neighbours averaged</source>
        <translation>参与平均的邻点数</translation>
    </message>
    <message>
        <source>Edge strip</source>
        <translation>边缘带</translation>
    </message>
    <message>
        <source>%1 times the point spacing</source>
        <translation>点间距的 %1 倍</translation>
    </message>
    <message>
        <source>Match by facing</source>
        <translation>按朝向匹配</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Scanned from %1</source>
        <translation>扫描方向：%1</translation>
    </message>
    <message>
        <source>Coverage needed</source>
        <translation>所需覆盖率</translation>
    </message>
    <message>
        <source>no datums: as aligned</source>
        <translation>无基准：按对齐结果</translation>
    </message>
    <message>
        <source>no datums: best fit</source>
        <translation>无基准：最佳拟合</translation>
    </message>
    <message>
        <source>lower segment</source>
        <translation>下框格</translation>
    </message>
    <message>
        <source>two-point %1 to %2</source>
        <translation>两点尺寸 %1 至 %2</translation>
    </message>
    <message>
        <source>envelope %1</source>
        <translation>包容尺寸 %1</translation>
    </message>
    <message>
        <source>bonus %1</source>
        <translation>补偿公差 %1</translation>
    </message>
    <message>
        <source>uncertainty %1</source>
        <translation>不确定度 %1</translation>
    </message>
    <message>
        <source>%1 seen</source>
        <translation>已扫描 %1</translation>
    </message>
    <message>
        <source>Thin region</source>
        <translation>薄壁区域</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Feather edge</source>
        <translation>刃边</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>A feather edge is too slim</source>
        <translation>有刃边过于细薄</translation>
    </message>
    <message>
        <source>declared as %1</source>
        <translation>声明为 %1</translation>
    </message>
    <message>
        <source>Requirement (%1)</source>
        <translation>要求（%1）</translation>
    </message>
    <message>
        <source>Datum targets</source>
        <translation>基准目标</translation>
    </message>
    <message>
        <source>Tolerances</source>
        <translation>公差</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>螺纹</translation>
    </message>
    <message>
        <source>Only drawn</source>
        <translation>仅图形</translation>
    </message>
    <message>
        <source>basic or for reference: not inspected</source>
        <translation>理论正确尺寸或参考尺寸：不检验</translation>
    </message>
    <message>
        <source>Datum %1</source>
        <translation>基准 %1</translation>
    </message>
    <message>
        <source>Datum target %1</source>
        <translation>基准目标 %1</translation>
    </message>
    <message>
        <source>The file has only its picture, so it cannot be checked.</source>
        <translation>文件中只有它的图形，因此无法检查。</translation>
    </message>
    <message>
        <source>The file has no annotations.</source>
        <translation>文件没有标注。</translation>
    </message>
    <message>
        <source>Annotation</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Pass, with checks waived: %1</source>
        <translation>合格，让步接收的检查项：%1</translation>
    </message>
    <message>
        <source>Waived</source>
        <translation>已让步</translation>
    </message>
    <message>
        <source>Waived: %1.</source>
        <translation>已让步：%1。</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>补偿</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>True position</source>
        <translation>理论正确位置</translation>
    </message>
    <message>
        <source>Balloons</source>
        <translation>气泡编号图</translation>
    </message>
    <message>
        <source>Patterns and offsets</source>
        <translation>成组要素与偏移</translation>
    </message>
    <message>
        <source>Values by serial number</source>
        <translation>按序列号列出的测量值</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>签署</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>Inspected by</source>
        <translation>检验人</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>批准人</translation>
    </message>
    <message>
        <source>Waived: %1</source>
        <translation>已让步：%1</translation>
    </message>
    <message>
        <source>changed from the model&apos;s annotation</source>
        <translation>与模型的标注不同（已修改）</translation>
    </message>
    <message>
        <source>Part number</source>
        <translation>零件号</translation>
    </message>
    <message>
        <source>Part name</source>
        <translation>零件名称</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Serial number</source>
        <translation>序列号</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>订单</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检验员</translation>
    </message>
    <message>
        <source>Instrument</source>
        <translation>测量设备</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>徽标</translation>
    </message>
    <message>
        <source>less the bonus</source>
        <translation>已扣除补偿</translation>
    </message>
    <message>
        <source>countersink Ø%1 × %2°</source>
        <translation>埋头孔 Ø%1 × %2°</translation>
    </message>
    <message>
        <source>counterbore Ø%1 × %2</source>
        <translation>沉孔 Ø%1 × %2</translation>
    </message>
    <message>
        <source>%1 far side</source>
        <translation>%1（背面）</translation>
    </message>
    <message>
        <source>%1 tap drill?</source>
        <translation>%1 底孔？</translation>
    </message>
    <message>
        <source>thread of pitch %1</source>
        <translation>螺距为 %1 的螺纹</translation>
    </message>
    <message>
        <source>thread %1</source>
        <translation>螺纹 %1</translation>
    </message>
    <message>
        <source>Smallest inside radius</source>
        <translation>最小内圆角</translation>
    </message>
    <message>
        <source>Sharp inside edges</source>
        <translation>尖锐内棱</translation>
    </message>
    <message>
        <source>Sharp inside corners</source>
        <translation>尖锐内角</translation>
    </message>
    <message>
        <source>Deepest pocket</source>
        <translation>最深型腔</translation>
    </message>
    <message>
        <source>Ø%1 × %2 deep</source>
        <translation>Ø%1 深 %2</translation>
    </message>
    <message>
        <source>Ø%1 thru</source>
        <translation>Ø%1 通孔</translation>
    </message>
    <message>
        <source>%1° point</source>
        <translation>%1° 钻尖</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Callout (%1)</source>
        <translation>孔标注（%1）</translation>
    </message>
    <message>
        <source>Callout</source>
        <translation>孔标注</translation>
    </message>
    <message>
        <source>Entry X</source>
        <translation>入口 X</translation>
    </message>
    <message>
        <source>Entry Y</source>
        <translation>入口 Y</translation>
    </message>
    <message>
        <source>Entry Z</source>
        <translation>入口 Z</translation>
    </message>
    <message>
        <source>counterbore Ø%1</source>
        <translation>沉孔 Ø%1</translation>
    </message>
    <message>
        <source>hole Ø%1</source>
        <translation>孔 Ø%1</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>新增 %1</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>counterbore %1</source>
        <translation>沉孔 %1</translation>
    </message>
    <message>
        <source>hole %1</source>
        <translation>孔 %1</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>深度 %1</translation>
    </message>
    <message>
        <source>thru</source>
        <translation>贯通</translation>
    </message>
    <message>
        <source>countersink %1</source>
        <translation>埋头孔 %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>moved %1</source>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>floor moved %1</source>
        <translation>孔底移动 %1</translation>
    </message>
    <message>
        <source>material added, %1 thick</source>
        <translation>增加材料，厚 %1</translation>
    </message>
    <message>
        <source>material removed, %1 deep</source>
        <translation>去除材料，深 %1</translation>
    </message>
    <message>
        <source>shape changed by %1</source>
        <translation>形状改变 %1</translation>
    </message>
    <message>
        <source>%1 moved %2</source>
        <translation>%1 移动 %2</translation>
    </message>
    <message>
        <source>%1 moved %2 and turned %3°</source>
        <translation>%1 移动 %2 并旋转 %3°</translation>
    </message>
    <message>
        <source>%1 turned %2°</source>
        <translation>%1 旋转 %2°</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>零件</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材料</translation>
    </message>
    <message>
        <source>Mass each</source>
        <translation>单件质量</translation>
    </message>
    <message>
        <source>%1, of %2 kinds</source>
        <translation>%1 件，共 %2 种</translation>
    </message>
    <message>
        <source>Density (g/cm³)</source>
        <translation>密度（g/cm³）</translation>
    </message>
    <message>
        <source>Mass each (g)</source>
        <translation>单件质量（g）</translation>
    </message>
    <message>
        <source>Size X</source>
        <translation>尺寸 X</translation>
    </message>
    <message>
        <source>Size Y</source>
        <translation>尺寸 Y</translation>
    </message>
    <message>
        <source>Size Z</source>
        <translation>尺寸 Z</translation>
    </message>
    <message>
        <source>With</source>
        <translation>与</translation>
    </message>
    <message>
        <source>Clash</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>%1 deep</source>
        <translation>深 %1</translation>
    </message>
    <message>
        <source>overlap</source>
        <translation>重叠</translation>
    </message>
    <message>
        <source>%1 gap</source>
        <translation>间隙 %1</translation>
    </message>
    <message>
        <source>No parts clash</source>
        <translation>零件之间没有冲突</translation>
    </message>
    <message>
        <source>Some parts interfere</source>
        <translation>有零件干涉</translation>
    </message>
    <message>
        <source>Some parts are too close</source>
        <translation>有零件过近</translation>
    </message>
    <message>
        <source>Interfering pairs</source>
        <translation>干涉的零件对</translation>
    </message>
    <message>
        <source>Gaps under %1</source>
        <translation>小于 %1 的间隙</translation>
    </message>
    <message>
        <source>The two are the same</source>
        <translation>两者相同</translation>
    </message>
    <message>
        <source>Changes: %1</source>
        <translation>改动：%1 处</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>改动</translation>
    </message>
    <message>
        <source>Material added</source>
        <translation>增加的材料</translation>
    </message>
    <message>
        <source>Material removed</source>
        <translation>去除的材料</translation>
    </message>
    <message>
        <source>Change in mass</source>
        <translation>质量变化</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>differs; the two were aligned</source>
        <translation>不同；已将两者对齐</translation>
    </message>
    <message>
        <source>Vertices welded</source>
        <translation>已焊接的顶点</translation>
    </message>
    <message>
        <source>Duplicates dropped</source>
        <translation>已删除的重复面</translation>
    </message>
    <message>
        <source>Slivers dropped</source>
        <translation>已删除的狭长面</translation>
    </message>
    <message>
        <source>Triangles turned</source>
        <translation>已翻转的三角形</translation>
    </message>
    <message>
        <source>Holes filled</source>
        <translation>已填补的孔洞</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>改动</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Some defects are left</source>
        <translation>仍有缺陷</translation>
    </message>
    <message>
        <source>Removed from it</source>
        <translation>材料去除率</translation>
    </message>
    <message>
        <source>Block stock</source>
        <translation>方料</translation>
    </message>
    <message>
        <source>Round bar</source>
        <translation>圆棒料</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 项。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Holes and machining</source>
        <translation>孔与加工</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Size and mass</source>
        <translation>尺寸与质量</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>网格检查</translation>
    </message>
    <message>
        <source>Into %1</source>
        <translation>朝向 %1</translation>
    </message>
    <message>
        <source>groove Ø%1 × %2</source>
        <translation>环槽 Ø%1 × %2</translation>
    </message>
    <message>
        <source>now from the other side</source>
        <translation>现从另一侧加工</translation>
    </message>
    <message>
        <source>material added</source>
        <translation>增加材料</translation>
    </message>
    <message>
        <source>material removed</source>
        <translation>去除材料</translation>
    </message>
    <message>
        <source>shape changed</source>
        <translation>形状改变</translation>
    </message>
    <message>
        <source>Part and size</source>
        <translation>零件与尺寸</translation>
    </message>
    <message>
        <source>Changes from %1</source>
        <translation>相对于 %1 的更改</translation>
    </message>
    <message>
        <source>Green was added, and red was removed.</source>
        <translation>绿色为增加的材料，红色为去除的材料。</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>Part %1</source>
        <translation>零件 %1</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Loose faces</source>
        <translation>游离面</translation>
    </message>
</context>
<context>
    <name>Ui</name>
    <message>
        <source>No model</source>
        <translation>没有模型</translation>
    </message>
    <message>
        <source>All %1 models</source>
        <translation>全部 %1 个模型</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>已选择 %1 项</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Models and projects</source>
        <translation>模型和项目</translation>
    </message>
    <message>
        <source>This cannot be written as %1. Choose from: %2</source>
        <translation>无法写为 %1。请选择：%2</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>%1 is one of the files that this scene comes from. Replace the original?</source>
        <translation>%1 是此场景的源文件之一。要替换原文件吗？</translation>
    </message>
    <message>
        <source>Export Selection</source>
        <translation>导出所选内容</translation>
    </message>
    <message>
        <source>Export Scene</source>
        <translation>导出场景</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>正在写入 %1</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Save Image</source>
        <translation>保存图像</translation>
    </message>
    <message>
        <source>Drawing the image</source>
        <translation>正在绘制图像</translation>
    </message>
    <message>
        <source>Copied the image</source>
        <translation>已复制图像</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>导出为 CSV</translation>
    </message>
    <message>
        <source>Copied the table</source>
        <translation>已复制表格</translation>
    </message>
    <message>
        <source>“%1” could mean two numbers. Type it with a point, or without the comma.</source>
        <translation>“%1”可能表示两个不同的数。请改用小数点，或去掉逗号。</translation>
    </message>
    <message>
        <source>The unit of “%1” does not fit this field.</source>
        <translation>“%1”的单位不适用于此字段。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>Find a Command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>变换</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Viewpoints</source>
        <translation>视点</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Remove Sections</source>
        <translation>移除所有剖切面(&amp;R)</translation>
    </message>
    <message>
        <source>Remove Sections</source>
        <translation>移除所有剖切面</translation>
    </message>
    <message>
        <source>Undo the E&amp;xplosion</source>
        <translation>取消爆炸视图(&amp;X)</translation>
    </message>
    <message>
        <source>Cancel, or Select &amp;Nothing</source>
        <translation>取消，或清除选择(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>隐藏(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>显示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Isolate</source>
        <translation>单独显示(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Restore D&amp;eleted Parts</source>
        <translation>恢复已删除的零件(&amp;E)</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>全部显示(&amp;A)</translation>
    </message>
    <message>
        <source>Drop to &amp;Ground</source>
        <translation>落到地面(&amp;G)</translation>
    </message>
    <message>
        <source>To Ground</source>
        <translation>落到地面</translation>
    </message>
    <message>
        <source>Centre on &amp;Origin</source>
        <translation>居中到原点(&amp;O)</translation>
    </message>
    <message>
        <source>To Origin</source>
        <translation>移到原点</translation>
    </message>
    <message>
        <source>Reset &amp;Placement</source>
        <translation>重置摆放(&amp;P)</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>&amp;Add Model…</source>
        <translation>添加模型(&amp;A)…</translation>
    </message>
    <message>
        <source>Add Model</source>
        <translation>添加模型</translation>
    </message>
    <message>
        <source>Open the Sa&amp;mple Part</source>
        <translation>打开示例零件(&amp;M)</translation>
    </message>
    <message>
        <source>Open the Sample Scan and Its Design</source>
        <translation>打开示例扫描及其设计</translation>
    </message>
    <message>
        <source>&amp;Next File in Folder</source>
        <translation>文件夹中的下一个文件(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous File in Folder</source>
        <translation>文件夹中的上一个文件(&amp;P)</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新加载(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>查找 %1</translation>
    </message>
    <message>
        <source>Locate or Replace &amp;File…</source>
        <translation>查找或替换文件(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>保存项目(&amp;S)</translation>
    </message>
    <message>
        <source>Save Project As…</source>
        <translation>项目另存为…</translation>
    </message>
    <message>
        <source>&amp;Export Scene…</source>
        <translation>导出场景(&amp;E)…</translation>
    </message>
    <message>
        <source>E&amp;xport Selection…</source>
        <translation>导出所选内容(&amp;X)…</translation>
    </message>
    <message>
        <source>Save &amp;Image…</source>
        <translation>保存图像(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Copy Image</source>
        <translation>复制图像(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Left drag</source>
        <translation>左键拖动</translation>
    </message>
    <message>
        <source>Middle drag</source>
        <translation>中键拖动</translation>
    </message>
    <message>
        <source>Right drag</source>
        <translation>右键拖动</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Rotate about the point under the cursor</source>
        <translation>绕光标下的点旋转</translation>
    </message>
    <message>
        <source>Rotate about the centre of the view</source>
        <translation>绕视图中心旋转</translation>
    </message>
    <message>
        <source>Look around</source>
        <translation>环顾</translation>
    </message>
    <message>
        <source>Zoom at the cursor</source>
        <translation>以光标为中心缩放</translation>
    </message>
    <message>
        <source>CAD</source>
        <translation>CAD</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>环绕</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>飞行</translation>
    </message>
    <message>
        <source>Scrolling pans, with Shift rotates, with Ctrl zooms</source>
        <translation>滚动平移，按住 Shift 旋转，按住 Ctrl 缩放</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>鼠标</translation>
    </message>
    <message>
        <source>Wheel, pinch</source>
        <translation>滚轮、双指捏合</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>视场角</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>单击</translation>
    </message>
    <message>
        <source>Select a part; with Ctrl or Shift, add it or take it out</source>
        <translation>选择零件；按住 Ctrl 或 Shift 可加选或减选</translation>
    </message>
    <message>
        <source>Double click</source>
        <translation>双击</translation>
    </message>
    <message>
        <source>Centre that point</source>
        <translation>将该点移到视图中心</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>右键单击</translation>
    </message>
    <message>
        <source>Menu for the part</source>
        <translation>零件菜单</translation>
    </message>
    <message>
        <source>Click the view cube</source>
        <translation>单击视图立方体</translation>
    </message>
    <message>
        <source>Look from that face, edge or corner</source>
        <translation>从该面、棱或角观察</translation>
    </message>
    <message>
        <source>Drag on a number</source>
        <translation>在数值上拖动</translation>
    </message>
    <message>
        <source>Change it; with Shift, finely</source>
        <translation>改变数值；按住 Shift 可微调</translation>
    </message>
    <message>
        <source>Drop files</source>
        <translation>拖放文件</translation>
    </message>
    <message>
        <source>Open them; on the model tree, or with Ctrl or Shift, add them</source>
        <translation>打开文件；拖到模型树上，或按住 Ctrl 或 Shift，则添加到场景</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Move forward and back</source>
        <translation>前后移动</translation>
    </message>
    <message>
        <source>Move left and right</source>
        <translation>左右移动</translation>
    </message>
    <message>
        <source>Move down and up</source>
        <translation>下降和上升</translation>
    </message>
    <message>
        <source>Roll (Fly only)</source>
        <translation>滚转（仅限飞行模式）</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格键</translation>
    </message>
    <message>
        <source>Show a crosshair that the arrows move; then click with it, or hold to drag</source>
        <translation>显示可用方向键移动的十字光标；再按即单击，按住可拖动</translation>
    </message>
    <message>
        <source>Menu key</source>
        <translation>菜单键</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>键盘</translation>
    </message>
    <message>
        <source>Mouse and Keys</source>
        <translation>鼠标和按键</translation>
    </message>
    <message>
        <source>CAD: left drag pans · right drag rotates at the cursor · wheel zooms · click selects</source>
        <translation>CAD：左键拖动平移 · 右键拖动绕光标旋转 · 滚轮缩放 · 单击选择</translation>
    </message>
    <message>
        <source>Middle drag rotates · with Ctrl it pans · with Shift it zooms · click selects</source>
        <translation>中键拖动旋转 · 加 Ctrl 平移 · 加 Shift 缩放 · 单击选择</translation>
    </message>
    <message>
        <source>Middle drag pans · with Shift it rotates · wheel zooms · click selects</source>
        <translation>中键拖动平移 · 加 Shift 旋转 · 滚轮缩放 · 单击选择</translation>
    </message>
    <message>
        <source>Middle drag pans · with a second button it rotates · wheel zooms · click selects</source>
        <translation>中键拖动平移 · 再按一个键旋转 · 滚轮缩放 · 单击选择</translation>
    </message>
    <message>
        <source>Middle drag rotates · with Shift it pans · with Ctrl it zooms · click selects</source>
        <translation>中键拖动旋转 · 加 Shift 平移 · 加 Ctrl 缩放 · 单击选择</translation>
    </message>
    <message>
        <source>Dragging rotates · scrolling pans · pinch, or scrolling with Ctrl, zooms · tap selects</source>
        <translation>拖动旋转 · 滚动平移 · 捏合或 Ctrl 加滚动缩放 · 轻点选择</translation>
    </message>
    <message>
        <source>Orbit: left drag rotates · right drag pans · wheel zooms · click selects</source>
        <translation>环绕：左键拖动旋转 · 右键拖动平移 · 滚轮缩放 · 单击选择</translation>
    </message>
    <message>
        <source>Fly: drag looks around · W A S D Q E move · Z C roll · wheel sets the field of view</source>
        <translation>飞行：拖动环顾 · W A S D Q E 移动 · Z C 滚转 · 滚轮调整视场角</translation>
    </message>
    <message>
        <source>About Partscope</source>
        <translation>关于 Partscope</translation>
    </message>
    <message>
        <source>Inspect 3D parts. Free software under the MIT licence.</source>
        <translation>检查三维零件。本软件是采用 MIT 许可证的自由软件。</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Look From</source>
        <translation>观察方向(&amp;L)</translation>
    </message>
    <message>
        <source>Turn and &amp;Zoom</source>
        <translation>旋转与缩放(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Up Axis</source>
        <translation>向上轴(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Navigation</source>
        <translation>导航方式(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Language (语言)</source>
        <translation>语言 (Language)</translation>
    </message>
    <message>
        <source>&amp;Inspect</source>
        <translation>检测(&amp;I)</translation>
    </message>
    <message>
        <source>View&amp;points</source>
        <translation>视点(&amp;P)</translation>
    </message>
    <message>
        <source>Tool Bar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Inspection Bar</source>
        <translation>检测工具栏</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>窗口(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Display Unit</source>
        <translation>显示单位(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Fit All</source>
        <translation>缩放到全部(&amp;F)</translation>
    </message>
    <message>
        <source>Fit &amp;Selection</source>
        <translation>缩放到所选(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Front</source>
        <translation>前视图(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后视图(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>左视图(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>右视图(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation>俯视图(&amp;T)</translation>
    </message>
    <message>
        <source>B&amp;ottom</source>
        <translation>仰视图(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Isometric</source>
        <translation>等轴测(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Orthographic</source>
        <translation>正交投影(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;CAD Navigation</source>
        <translation>CAD 导航(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Orbit Navigation</source>
        <translation>环绕导航(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fly Navigation</source>
        <translation>飞行导航(&amp;F)</translation>
    </message>
    <message>
        <source>Turn &amp;Left</source>
        <translation>向左转(&amp;L)</translation>
    </message>
    <message>
        <source>Turn &amp;Right</source>
        <translation>向右转(&amp;R)</translation>
    </message>
    <message>
        <source>Turn &amp;Up</source>
        <translation>向上转(&amp;U)</translation>
    </message>
    <message>
        <source>Turn &amp;Down</source>
        <translation>向下转(&amp;D)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Point with the &amp;Keyboard</source>
        <translation>用键盘指点(&amp;K)</translation>
    </message>
    <message>
        <source>Mouse as in %1</source>
        <translation>%1 式鼠标操作</translation>
    </message>
    <message>
        <source>&amp;Touchpad</source>
        <translation>触控板(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Invert the Wheel</source>
        <translation>反转滚轮(&amp;I)</translation>
    </message>
    <message>
        <source>Tur&amp;ntable Rotation</source>
        <translation>转台式旋转(&amp;N)</translation>
    </message>
    <message>
        <source>Fr&amp;ee Rotation</source>
        <translation>自由旋转(&amp;E)</translation>
    </message>
    <message>
        <source>S&amp;haded</source>
        <translation>着色(&amp;H)</translation>
    </message>
    <message>
        <source>Shaded with &amp;Edges</source>
        <translation>带边线着色(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Wireframe</source>
        <translation>线框(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Ground Grid</source>
        <translation>地面网格(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Axes</source>
        <translation>坐标轴(&amp;A)</translation>
    </message>
    <message>
        <source>Show D&amp;imensions</source>
        <translation>显示尺寸(&amp;I)</translation>
    </message>
    <message>
        <source>Theme of the &amp;System</source>
        <translation>跟随系统主题(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Millimetres</source>
        <translation>毫米(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Centimetres</source>
        <translation>厘米(&amp;C)</translation>
    </message>
    <message>
        <source>M&amp;etres</source>
        <translation>米(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Inches</source>
        <translation>英寸(&amp;I)</translation>
    </message>
    <message>
        <source>Same as the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Count as Part</source>
        <translation>计为零件(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Leave as Reference</source>
        <translation>仅作参考(&amp;L)</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Summary Sheet</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Printing</source>
        <translation>正在打印</translation>
    </message>
    <message>
        <source>Sent the sheet to the printer</source>
        <translation>已将摘要发送到打印机</translation>
    </message>
    <message>
        <source>Pack with the Models</source>
        <translation>连同模型打包</translation>
    </message>
    <message>
        <source>Project with its models</source>
        <translation>含模型的项目</translation>
    </message>
    <message>
        <source>Colour and Opacity</source>
        <translation>颜色和不透明度</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Colour and Opacity…</source>
        <translation>颜色和不透明度…</translation>
    </message>
    <message>
        <source>Restore the File&apos;s Colours</source>
        <translation>恢复文件的颜色</translation>
    </message>
    <message>
        <source>Ghost the Others</source>
        <translation>虚化其他零件</translation>
    </message>
    <message>
        <source>End the Ghosting</source>
        <translation>结束虚化</translation>
    </message>
    <message>
        <source>Summary Sheet…</source>
        <translation>摘要…</translation>
    </message>
    <message>
        <source>Print the Summary…</source>
        <translation>打印摘要…</translation>
    </message>
    <message>
        <source>Pac&amp;k with the Models…</source>
        <translation>连同模型打包(&amp;K)…</translation>
    </message>
    <message>
        <source>Tangent Edges</source>
        <translation>相切边</translation>
    </message>
    <message>
        <source>Graphics Device</source>
        <translation>图形设备</translation>
    </message>
    <message>
        <source>Hidden Lines &amp;Removed</source>
        <translation>消除隐藏线(&amp;R)</translation>
    </message>
    <message>
        <source>Hidden Lines Dashed</source>
        <translation>隐藏线为虚线</translation>
    </message>
    <message>
        <source>&amp;Full Tangent Edges</source>
        <translation>完整显示相切边(&amp;F)</translation>
    </message>
    <message>
        <source>F&amp;aint Tangent Edges</source>
        <translation>淡显相切边(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;No Tangent Edges</source>
        <translation>不显示相切边(&amp;N)</translation>
    </message>
</context>
<context>
    <name>ViewCube</name>
    <message>
        <source>Front</source>
        <translation>前</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
</context>
<context>
    <name>actual_in_centimetres</name>
    <message>
        <source>The actual is about 10 times smaller than the nominal. Is it in centimetres?</source>
        <translation>实测数据约为名义模型的 1/10。其单位是否为厘米？</translation>
    </message>
</context>
<context>
    <name>actual_in_inches</name>
    <message>
        <source>The actual is about 25 times smaller than the nominal. Is it in inches?</source>
        <translation>实测数据约为名义模型的 1/25。其单位是否为英寸？</translation>
    </message>
</context>
<context>
    <name>actual_in_metres</name>
    <message>
        <source>The actual is about 1000 times smaller than the nominal. Is it in metres?</source>
        <translation>实测数据约为名义模型的 1/1000。其单位是否为米？</translation>
    </message>
</context>
<context>
    <name>all_beyond_limit</name>
    <message>
        <source>every point is further off than the limit</source>
        <translation>所有点的偏差都超过了距离上限</translation>
    </message>
</context>
<context>
    <name>all_left_out</name>
    <message>
        <source>No point is within the limits.</source>
        <translation>没有任何点在限定范围内。</translation>
    </message>
</context>
<context>
    <name>ambiguous_decimal</name>
    <message>
        <source>&quot;%1&quot; could be a decimal or a number of thousands. Save the file with one decimal mark and no thousands separators.</source>
        <translation>“%1”既可能是小数，也可能带千位分隔符。请只用一种小数点且不带千位分隔符保存文件。</translation>
    </message>
</context>
<context>
    <name>ambiguous_fit</name>
    <message>
        <source>Other poses fit as well: what was scanned is symmetric, or can slide.</source>
        <translation>其他位姿同样吻合：所扫描的部分是对称的，或可以滑动。</translation>
    </message>
</context>
<context>
    <name>angle_unit_unsupported</name>
    <message>
        <source>Angles in another unit than radians are not supported.</source>
        <translation>不支持弧度以外的角度单位。</translation>
    </message>
</context>
<context>
    <name>archive_bomb</name>
    <message>
        <source>The archive expands to more than %1 times its size.</source>
        <translation>压缩包解压后超过其自身大小的 %1 倍。</translation>
    </message>
</context>
<context>
    <name>askew</name>
    <message>
        <source>The features are too far from parallel or square.</source>
        <translation>这些特征偏离平行或垂直过多。</translation>
    </message>
</context>
<context>
    <name>assembly_contains_itself</name>
    <message>
        <source>An assembly contains itself.</source>
        <translation>有一个装配体包含了自身。</translation>
    </message>
</context>
<context>
    <name>at_line</name>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
</context>
<context>
    <name>bad_option</name>
    <message>
        <source>%1 %3, not “%2”</source>
        <translation>%1 %3，而不是“%2”</translation>
    </message>
</context>
<context>
    <name>bad_placement</name>
    <message>
        <source>A part&apos;s placement is not a number or is absurdly large.</source>
        <translation>有一个零件的摆放不是有效数字或大得不合理。</translation>
    </message>
</context>
<context>
    <name>bad_points_skipped</name>
    <message>
        <source>Points with a coordinate that is not a number or is absurdly large were skipped: %1.</source>
        <translation>已跳过坐标不是有效数字或大得不合理的点：%1。</translation>
    </message>
</context>
<context>
    <name>bad_triangles_skipped</name>
    <message>
        <source>Triangles with a coordinate that is not a number or is absurdly large were skipped: %1.</source>
        <translation>已跳过坐标不是有效数字或大得不合理的三角面：%1。</translation>
    </message>
</context>
<context>
    <name>barely_covered</name>
    <message>
        <source>The points cover only %1% of a face.</source>
        <translation>点仅覆盖某个面的 %1%。</translation>
    </message>
</context>
<context>
    <name>change_without_volume</name>
    <message>
        <source>A part that changed is not closed, so there are no volumes.</source>
        <translation>有改动的零件不封闭，因此没有体积。</translation>
    </message>
</context>
<context>
    <name>changed_while_read</name>
    <message>
        <source>The file changed while it was being read.</source>
        <translation>文件在读取过程中发生了变化。</translation>
    </message>
</context>
<context>
    <name>check_does_not_suit</name>
    <message>
        <source>This kind of check does not apply to its feature.</source>
        <translation>此类检测项不适用于它的要素。</translation>
    </message>
</context>
<context>
    <name>checks_on_nominal</name>
    <message>
        <source>The checks are on the present nominal. Delete them first.</source>
        <translation>检测项位于当前的名义模型上。请先删除它们。</translation>
    </message>
</context>
<context>
    <name>checks_waived</name>
    <message>
        <source>Checks that are waived, and do not count for the verdict: %1.</source>
        <translation>已让步接收、不计入结论的检查项：%1。</translation>
    </message>
</context>
<context>
    <name>choice_expected</name>
    <message>
        <source>must be one of %1</source>
        <translation>必须是 %1 之一</translation>
    </message>
</context>
<context>
    <name>clouds_left_out</name>
    <message>
        <source>Point clouds were left out.</source>
        <translation>未包含点云。</translation>
    </message>
</context>
<context>
    <name>clouds_not_exported</name>
    <message>
        <source>Point clouds were left out: %1 cannot hold them beside surfaces.</source>
        <translation>未包含点云：%1 不能同时保存点云和曲面。</translation>
    </message>
</context>
<context>
    <name>colour_expected</name>
    <message>
        <source>must be #rrggbb, a colour&apos;s name or transparent</source>
        <translation>必须是 #rrggbb、颜色名称或 transparent</translation>
    </message>
</context>
<context>
    <name>colours_not_exported</name>
    <message>
        <source>Colours are not exported to %1.</source>
        <translation>颜色不会导出到 %1。</translation>
    </message>
</context>
<context>
    <name>column_may_be_index</name>
    <message>
        <source>Column %1 was taken for X, but may hold point numbers. To choose the columns, add a header that names X, Y and Z.</source>
        <translation>第 %1 列被当作 X，但它可能是点的编号。如需指定各列，请添加标明 X、Y 和 Z 的表头。</translation>
    </message>
</context>
<context>
    <name>column_taken_as_index</name>
    <message>
        <source>Column %1 was taken for point numbers. To choose the columns, add a header that names X, Y and Z.</source>
        <translation>第 %1 列被当作点的编号。如需指定各列，请添加标明 X、Y 和 Z 的表头。</translation>
    </message>
</context>
<context>
    <name>content_not_of_format</name>
    <message>
        <source>The content is not %1, nor any other known format.</source>
        <translation>内容不是 %1，也不是其他已知格式。</translation>
    </message>
</context>
<context>
    <name>coordinates_rounded</name>
    <message>
        <source>Coordinates far from zero were rounded by up to %1.</source>
        <translation>远离原点的坐标产生了最多 %1 的舍入。</translation>
    </message>
</context>
<context>
    <name>curved_triangles</name>
    <message>
        <source>the curvature of triangles</source>
        <translation>三角面的曲率</translation>
    </message>
</context>
<context>
    <name>curves_not_exported</name>
    <message>
        <source>Sets of curves are not exported: %1.</source>
        <translation>未导出的曲线组：%1。</translation>
    </message>
</context>
<context>
    <name>cut_short</name>
    <message>
        <source>The file is cut short: it holds less than it declares.</source>
        <translation>文件不完整：内容少于其声明的数量。</translation>
    </message>
</context>
<context>
    <name>damaged</name>
    <message>
        <source>The file is damaged: its data contradicts itself.</source>
        <translation>文件已损坏：数据自相矛盾。</translation>
    </message>
</context>
<context>
    <name>damaged_archive</name>
    <message>
        <source>The ZIP archive is damaged or cut short (%1).</source>
        <translation>ZIP 压缩包已损坏或不完整（%1）。</translation>
    </message>
</context>
<context>
    <name>damaged_slicer_settings</name>
    <message>
        <source>The slicer&apos;s settings are damaged, so names may be missing, and modifiers and supports may be shown and measured as parts.</source>
        <translation>切片软件的设置已损坏，因此可能缺少名称，修改器和支撑也可能被当作零件显示和测量。</translation>
    </message>
</context>
<context>
    <name>damaged_xml</name>
    <message>
        <source>The XML is damaged or cut short (%1).</source>
        <translation>XML 已损坏或不完整（%1）。</translation>
    </message>
</context>
<context>
    <name>datum_aligns</name>
    <message>
        <source>The scan is aligned on datum %1. Choose another alignment first.</source>
        <translation>扫描按基准 %1 对齐。请先选择其他对齐方式。</translation>
    </message>
</context>
<context>
    <name>datum_in_use</name>
    <message>
        <source>“%2” refers to datum %1. Change or delete that check first.</source>
        <translation>“%2”引用了基准 %1。请先修改或删除该检测项。</translation>
    </message>
</context>
<context>
    <name>datum_not_measured</name>
    <message>
        <source>Datum %1: %2</source>
        <translation>基准 %1：%2</translation>
    </message>
</context>
<context>
    <name>datum_twice</name>
    <message>
        <source>It refers to datum %1 twice.</source>
        <translation>它两次引用了基准 %1。</translation>
    </message>
</context>
<context>
    <name>datum_without_size</name>
    <message>
        <source>Its modifier needs a size check with two limits on the same faces.</source>
        <translation>其修饰符需要相同的面上有带上下限的尺寸检测项。</translation>
    </message>
</context>
<context>
    <name>decimal_commas</name>
    <message>
        <source>Commas were read as decimal marks, not as thousands separators.</source>
        <translation>逗号被当作小数点，而不是千位分隔符。</translation>
    </message>
</context>
<context>
    <name>degenerate_not_exported</name>
    <message>
        <source>3MF allows no triangle with two corners at one point. Left out: %1.</source>
        <translation>3MF 不允许三角面的两个顶点重合。已略去：%1。</translation>
    </message>
</context>
<context>
    <name>dimensions_not_exported</name>
    <message>
        <source>Dimensions and checks are not exported: %1.</source>
        <translation>未导出的尺寸和检查项：%1。</translation>
    </message>
</context>
<context>
    <name>direction_expected</name>
    <message>
        <source>must be a direction of a length above zero</source>
        <translation>必须是长度大于零的方向</translation>
    </message>
</context>
<context>
    <name>distance_to_facets</name>
    <message>
        <source>The distance is to the facets of a curved feature.</source>
        <translation>该距离量到曲面特征的小平面。</translation>
    </message>
</context>
<context>
    <name>driver_failed</name>
    <message>
        <source>The graphics driver failed (Vulkan error %1).</source>
        <translation>图形驱动程序出错（Vulkan 错误 %1）。</translation>
    </message>
</context>
<context>
    <name>dxf_blocks_unsupported</name>
    <message>
        <source>Blocks that are rotated, scaled, nested or in arrays cannot be placed correctly. Explode the blocks, or export as STEP or STL.</source>
        <translation>经过旋转、缩放、嵌套或阵列的块无法正确放置。请分解这些块，或导出为 STEP 或 STL。</translation>
    </message>
</context>
<context>
    <name>dxf_entities_unread</name>
    <message>
        <source>These DXF entities cannot be read: %1. Export them as STEP or STL.</source>
        <translation>无法读取以下 DXF 图元：%1。请将其导出为 STEP 或 STL。</translation>
    </message>
</context>
<context>
    <name>earlier_version_shown</name>
    <message>
        <source>%1 has changed on disk, but the earlier version is still shown.</source>
        <translation>%1 在磁盘上已更改，但仍显示之前的版本。</translation>
    </message>
</context>
<context>
    <name>empty_file</name>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
</context>
<context>
    <name>ends_in_zeros</name>
    <message>
        <source>The file ends in zeros, as a copy that was cut off does. Triangles lost: %1.</source>
        <translation>文件以零结尾，像是复制中断的副本。丢失的三角形：%1。</translation>
    </message>
</context>
<context>
    <name>extra_data</name>
    <message>
        <source>The file holds more data than it declares; the rest was ignored.</source>
        <translation>文件的数据多于其声明的数量；多余部分已忽略。</translation>
    </message>
</context>
<context>
    <name>eye_at_target</name>
    <message>
        <source>--eye and --target must be two different points</source>
        <translation>--eye 和 --target 必须是两个不同的点</translation>
    </message>
</context>
<context>
    <name>face_too_large</name>
    <message>
        <source>A concave face has more than %1 corners.</source>
        <translation>有一个凹面的顶点超过 %1 个。</translation>
    </message>
</context>
<context>
    <name>facet_cut_short</name>
    <message>
        <source>The file is cut short in the middle of a facet.</source>
        <translation>文件在一个面片的中间中断。</translation>
    </message>
</context>
<context>
    <name>facet_not_a_triangle</name>
    <message>
        <source>A facet does not have three vertices.</source>
        <translation>有一个面片的顶点不是三个。</translation>
    </message>
</context>
<context>
    <name>feature_count</name>
    <message>
        <source>A dimension needs one, two or three features.</source>
        <translation>一个尺寸需要一个、两个或三个特征。</translation>
    </message>
</context>
<context>
    <name>feature_lost</name>
    <message>
        <source>Lost: the model has changed, and this feature is no longer there.</source>
        <translation>已丢失：模型已更改，此特征已不存在。</translation>
    </message>
</context>
<context>
    <name>feature_missing</name>
    <message>
        <source>What lies there has less than half the size: the feature may be missing.</source>
        <translation>该处的尺寸不足一半：该特征可能缺失。</translation>
    </message>
</context>
<context>
    <name>features_ignored</name>
    <message>
        <source>These features of the file are not shown: %1.</source>
        <translation>文件的以下特性未显示：%1。</translation>
    </message>
</context>
<context>
    <name>figure_lost</name>
    <message>
        <source>Its features no longer have this figure.</source>
        <translation>其特征已不再有此数值。</translation>
    </message>
</context>
<context>
    <name>file_gone</name>
    <message>
        <source>%1 is no longer on disk. The version last read is still shown.</source>
        <translation>%1 已不在磁盘上。仍显示上次读取的版本。</translation>
    </message>
</context>
<context>
    <name>fit_of_other_side</name>
    <message>
        <source>The class %1 does not suit this feature: holes and slots take capitals, and shafts small letters.</source>
        <translation>公差带代号 %1 不适用于此要素：孔和槽用大写字母，轴用小写字母。</translation>
    </message>
</context>
<context>
    <name>format_has_no_clouds</name>
    <message>
        <source>%1 cannot hold point clouds. Export them to PLY.</source>
        <translation>%1 不能保存点云。请导出为 PLY。</translation>
    </message>
</context>
<context>
    <name>freeform_skipped</name>
    <message>
        <source>Freeform surfaces were skipped: %1.</source>
        <translation>已跳过自由曲面：%1。</translation>
    </message>
</context>
<context>
    <name>further_warnings</name>
    <message>
        <source>Further warnings: %1.</source>
        <translation>其他警告：%1。</translation>
    </message>
</context>
<context>
    <name>geographic_coordinates</name>
    <message>
        <source>X and Y are degrees of longitude and latitude, so lengths are not true.</source>
        <translation>X 和 Y 是经纬度，因此长度不是真实值。</translation>
    </message>
</context>
<context>
    <name>git_lfs_pointer</name>
    <message>
        <source>This is a Git LFS pointer, not the model. Fetch it with &quot;git lfs pull&quot;.</source>
        <translation>这是 Git LFS 指针，不是模型本身。请用“git lfs pull”获取。</translation>
    </message>
</context>
<context>
    <name>gltf_extension_unsupported</name>
    <message>
        <source>It needs the glTF extension %1, which is not supported.</source>
        <translation>文件需要 glTF 扩展 %1，目前不支持。</translation>
    </message>
</context>
<context>
    <name>graphics_memory</name>
    <message>
        <source>There is not enough graphics memory to draw this.</source>
        <translation>显存不足，无法绘制。</translation>
    </message>
</context>
<context>
    <name>header_key</name>
    <message>
        <source>must be KEY=VALUE, with one of these keys: %1</source>
        <translation>必须是 KEY=VALUE，键为以下之一：%1</translation>
    </message>
</context>
<context>
    <name>holes_may_be_missed</name>
    <message>
        <source>The surface does not enclose a solid, so holes may be missed.</source>
        <translation>表面未围成实体，因此可能漏掉一些孔。</translation>
    </message>
</context>
<context>
    <name>iges_lines_missing</name>
    <message>
        <source>The file has fewer lines than it declares, so parts may be missing.</source>
        <translation>文件的行数少于其声明的行数，可能缺少零件。</translation>
    </message>
</context>
<context>
    <name>image_too_large</name>
    <message>
        <source>An image can be at most %1 pixels wide and high.</source>
        <translation>图像的宽和高最多为 %1 像素。</translation>
    </message>
</context>
<context>
    <name>importer_crashed</name>
    <message>
        <source>The importer crashed on this file.</source>
        <translation>导入程序在读取此文件时崩溃。</translation>
    </message>
</context>
<context>
    <name>importer_garbled</name>
    <message>
        <source>The importer gave an answer that makes no sense.</source>
        <translation>导入程序返回了无效的结果。</translation>
    </message>
</context>
<context>
    <name>importer_lost_part</name>
    <message>
        <source>The importer lists a part that it did not read.</source>
        <translation>导入程序列出了一个它未能读取的零件。</translation>
    </message>
</context>
<context>
    <name>importer_not_started</name>
    <message>
        <source>The importer %1 cannot be started.</source>
        <translation>无法启动导入程序 %1。</translation>
    </message>
</context>
<context>
    <name>importer_out_of_memory</name>
    <message>
        <source>Reading it needs more memory than a file of its size is allowed.</source>
        <translation>读取所需的内存超过了此大小的文件所允许的上限。</translation>
    </message>
</context>
<context>
    <name>importer_refused</name>
    <message>
        <source>The file is damaged or not supported (%1).</source>
        <translation>文件已损坏或不受支持（%1）。</translation>
    </message>
</context>
<context>
    <name>importer_stalled</name>
    <message>
        <source>The importer made no progress for %1 seconds and was stopped.</source>
        <translation>导入程序 %1 秒内没有进展，已被停止。</translation>
    </message>
</context>
<context>
    <name>invalid_word</name>
    <message>
        <source>&quot;%1&quot; is not valid here.</source>
        <translation>“%1”在此处无效。</translation>
    </message>
</context>
<context>
    <name>is_a_folder</name>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
</context>
<context>
    <name>last_number_cut</name>
    <message>
        <source>The file seems cut short in the middle of its last number. That point was skipped.</source>
        <translation>文件似乎在最后一个数字的中间中断。已跳过该点。</translation>
    </message>
</context>
<context>
    <name>laz_unsupported</name>
    <message>
        <source>Compressed LAS (LAZ) is not supported. Unpack it to LAS, for example with laszip.</source>
        <translation>不支持压缩的 LAS（LAZ）。请先解压为 LAS，例如使用 laszip。</translation>
    </message>
</context>
<context>
    <name>length_expected</name>
    <message>
        <source>must be a number of millimetres above zero, with a point for decimals</source>
        <translation>必须是大于零的毫米数，小数点用“.”</translation>
    </message>
</context>
<context>
    <name>limit_may_hide_fault</name>
    <message>
        <source>The distance limit left out points over surface that nothing else measures, so it may hide a fault.</source>
        <translation>距离上限排除了一些点，而其下方的表面没有其他点测量，因此可能掩盖缺陷。</translation>
    </message>
</context>
<context>
    <name>limits_cross</name>
    <message>
        <source>The upper tolerance cannot be below the lower.</source>
        <translation>上偏差不能小于下偏差。</translation>
    </message>
</context>
<context>
    <name>line_too_long</name>
    <message>
        <source>A line is longer than %1 MB.</source>
        <translation>有一行的长度超过 %1 MB。</translation>
    </message>
</context>
<context>
    <name>lines_skipped</name>
    <message>
        <source>Lines, curves and single points were skipped: %1.</source>
        <translation>已跳过直线、曲线和孤立点：%1。</translation>
    </message>
</context>
<context>
    <name>little_measured</name>
    <message>
        <source>Only %1% of the nominal&apos;s surface is measured. The verdict says nothing about the rest.</source>
        <translation>只测量了名义模型表面的 %1%。结论不涉及其余部分。</translation>
    </message>
</context>
<context>
    <name>load_abandoned</name>
    <message>
        <source>%1 was not loaded.</source>
        <translation>%1 未加载。</translation>
    </message>
</context>
<context>
    <name>logo_damaged</name>
    <message>
        <source>The plan&apos;s logo is not a PNG picture in base 64. Choose it again.</source>
        <translation>方案中的徽标不是 Base64 编码的 PNG 图片。请重新选择。</translation>
    </message>
</context>
<context>
    <name>logo_file</name>
    <message>
        <source>must name a picture that can be read, such as a PNG or JPEG file</source>
        <translation>必须是可读取的图片，例如 PNG 或 JPEG 文件</translation>
    </message>
</context>
<context>
    <name>mirrored</name>
    <message>
        <source>The actual&apos;s mirror image fits better: this may be the part of the other hand.</source>
        <translation>实测数据的镜像拟合得更好：这可能是左右相反的零件。</translation>
    </message>
</context>
<context>
    <name>missing_companions</name>
    <message>
        <source>Material or texture files are missing or unreadable: %1.</source>
        <translation>材质或纹理文件缺失或无法读取：%1。</translation>
    </message>
</context>
<context>
    <name>missing_element</name>
    <message>
        <source>&quot;%1&quot; is missing from the file.</source>
        <translation>文件中缺少“%1”。</translation>
    </message>
</context>
<context>
    <name>missing_number</name>
    <message>
        <source>A number is missing.</source>
        <translation>缺少一个数字。</translation>
    </message>
</context>
<context>
    <name>mixed_units</name>
    <message>
        <source>The header gives the coordinates different units.</source>
        <translation>表头为各坐标指定了不同的单位。</translation>
    </message>
</context>
<context>
    <name>model_missing</name>
    <message>
        <source>%1 is missing. It stays in the project.</source>
        <translation>找不到 %1。它仍保留在项目中。</translation>
    </message>
</context>
<context>
    <name>modifier_without_size</name>
    <message>
        <source>Only a cylinder, a sphere or a width can have a material modifier.</source>
        <translation>只有圆柱、球或宽度才能使用实体状态修饰符。</translation>
    </message>
</context>
<context>
    <name>more_cells_than_header</name>
    <message>
        <source>The rows have more cells than the header. If commas are both separator and decimal mark, save the file with semicolons.</source>
        <translation>数据行的单元格比表头多。如果逗号既是分隔符又是小数点，请改用分号保存文件。</translation>
    </message>
</context>
<context>
    <name>names_not_exported</name>
    <message>
        <source>%1 holds one mesh, so the parts lose their names and are joined.</source>
        <translation>%1 只能容纳一个网格，因此各零件被合并且不保留名称。</translation>
    </message>
</context>
<context>
    <name>needs_a_datum</name>
    <message>
        <source>This kind of check needs a datum.</source>
        <translation>此类检测项需要基准。</translation>
    </message>
</context>
<context>
    <name>needs_a_scan</name>
    <message>
        <source>This is read on a scan, and none is being compared.</source>
        <translation>此项需在扫描数据上求值，但当前没有进行比较。</translation>
    </message>
</context>
<context>
    <name>negative_not_subtracted</name>
    <message>
        <source>A negative volume is not taken away, because it or its part is not closed.</source>
        <translation>有负体积未被减去，因为它或其零件不封闭。</translation>
    </message>
</context>
<context>
    <name>nested_too_deeply</name>
    <message>
        <source>Assemblies are nested more than %1 deep.</source>
        <translation>装配体的嵌套超过 %1 层。</translation>
    </message>
</context>
<context>
    <name>no_actual</name>
    <message>
        <source>the plan has no scan of its own; name one with --actual</source>
        <translation>检测方案没有自带的扫描；请用 --actual 指定</translation>
    </message>
</context>
<context>
    <name>no_colour_maps</name>
    <message>
        <source>The report has no pictures of the part, as they could not be drawn: %1</source>
        <translation>报告中没有零件图片，因为无法绘制：%1</translation>
    </message>
</context>
<context>
    <name>no_comparison</name>
    <message>
        <source>the project has no plan; open it, add checks or compare a scan with its design, and save it</source>
        <translation>项目没有检测方案；请打开它，添加检测项或将扫描与设计比较，然后保存</translation>
    </message>
</context>
<context>
    <name>no_coordinate_columns</name>
    <message>
        <source>No three columns of numbers stand side by side. Add a header that names X, Y and Z.</source>
        <translation>没有相邻的三列数字。请添加标明 X、Y 和 Z 的表头。</translation>
    </message>
</context>
<context>
    <name>no_datum_axis</name>
    <message>
        <source>Runout needs a datum with an axis.</source>
        <translation>跳动需要带轴线的基准。</translation>
    </message>
</context>
<context>
    <name>no_echo_skipped</name>
    <message>
        <source>Points at 0, 0, 0, where the scanner had no echo, were skipped: %1.</source>
        <translation>已跳过位于 0, 0, 0 的点（扫描仪无回波）：%1。</translation>
    </message>
</context>
<context>
    <name>no_endsolid</name>
    <message>
        <source>The file does not end with &quot;endsolid&quot; and may be cut short.</source>
        <translation>文件没有以“endsolid”结尾，可能不完整。</translation>
    </message>
</context>
<context>
    <name>no_face_there</name>
    <message>
        <source>A point of “%1” lies on no face of the nominal.</source>
        <translation>“%1”的一个点不在名义模型的任何面上。</translation>
    </message>
</context>
<context>
    <name>no_faces</name>
    <message>
        <source>The file has no faces; its vertices are shown as points.</source>
        <translation>文件中没有面；其顶点显示为点。</translation>
    </message>
</context>
<context>
    <name>no_flat_ends</name>
    <message>
        <source>It does not end in two flat faces that are square to its axis.</source>
        <translation>其两端不是垂直于轴线的平面。</translation>
    </message>
</context>
<context>
    <name>no_flat_face</name>
    <message>
        <source>The part has no flat face to take as its first datum.</source>
        <translation>零件没有可作为第一基准的平面。</translation>
    </message>
</context>
<context>
    <name>no_geometry</name>
    <message>
        <source>The file holds no triangles or points.</source>
        <translation>文件中没有三角面或点。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
</context>
<context>
    <name>no_longer_round</name>
    <message>
        <source>The part is stretched unevenly, so this feature is no longer round.</source>
        <translation>零件被非均匀拉伸，此特征不再是圆的。</translation>
    </message>
</context>
<context>
    <name>no_memory</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
</context>
<context>
    <name>no_memory_to_check</name>
    <message>
        <source>there is not enough memory to check this file</source>
        <translation>内存不足，无法检测此文件</translation>
    </message>
</context>
<context>
    <name>no_opposite_points</name>
    <message>
        <source>No two points lie opposite each other.</source>
        <translation>没有彼此相对的两个点。</translation>
    </message>
</context>
<context>
    <name>no_parts</name>
    <message>
        <source>No part is visible.</source>
        <translation>没有可见的零件。</translation>
    </message>
</context>
<context>
    <name>no_points</name>
    <message>
        <source>there are no points to compare</source>
        <translation>没有可比较的点</translation>
    </message>
</context>
<context>
    <name>no_requirements</name>
    <message>
        <source>this is no .partscope project, and has no tolerances that can be checked; make a plan with “plan --general”, or hold two files against each other with “compare”</source>
        <translation>这不是 .partscope 项目，也没有可检查的公差；请用“plan --general”生成方案，或用“compare”比较两个文件</translation>
    </message>
</context>
<context>
    <name>no_sections</name>
    <message>
        <source>No cross-section or line has enough points.</source>
        <translation>没有点数足够的横截面或线。</translation>
    </message>
</context>
<context>
    <name>no_sharp_edge</name>
    <message>
        <source>No faces that can be fitted meet sharply enough here.</source>
        <translation>此处没有以足够大的夹角相交且可拟合的面。</translation>
    </message>
</context>
<context>
    <name>no_size</name>
    <message>
        <source>This feature has no size of its own.</source>
        <translation>此特征本身没有尺寸。</translation>
    </message>
</context>
<context>
    <name>no_solid</name>
    <message>
        <source>Only parts that enclose a solid have a mass. Health shows where a surface is open.</source>
        <translation>只有围成实体的零件才有质量。“网格检查”可显示表面的开口处。</translation>
    </message>
</context>
<context>
    <name>no_step_in_archive</name>
    <message>
        <source>The archive holds no STEP file.</source>
        <translation>压缩包中没有 STEP 文件。</translation>
    </message>
</context>
<context>
    <name>no_such_datum</name>
    <message>
        <source>“%1” is not one of the datums.</source>
        <translation>“%1”不是已有的基准。</translation>
    </message>
</context>
<context>
    <name>no_such_file</name>
    <message>
        <source>There is no such file.</source>
        <translation>文件不存在。</translation>
    </message>
</context>
<context>
    <name>no_such_fit</name>
    <message>
        <source>The class %1 is not known for a size of %2 mm.</source>
        <translation>尺寸 %2 mm 没有已知的公差带代号 %1。</translation>
    </message>
</context>
<context>
    <name>no_such_vertex</name>
    <message>
        <source>A face refers to a vertex that does not exist.</source>
        <translation>有一个面引用了不存在的顶点。</translation>
    </message>
</context>
<context>
    <name>no_such_view</name>
    <message>
        <source>there is no view named “%1”; choose from: %2</source>
        <translation>没有名为“%1”的视图；可选：%2</translation>
    </message>
</context>
<context>
    <name>no_surface</name>
    <message>
        <source>This needs a surface, and there are only points or nothing at all.</source>
        <translation>此操作需要曲面，但这里只有点，或者什么也没有。</translation>
    </message>
</context>
<context>
    <name>no_triangle_count</name>
    <message>
        <source>The file does not state its number of triangles; all that it holds were read.</source>
        <translation>文件未声明三角面数量；已读取其中的全部三角面。</translation>
    </message>
</context>
<context>
    <name>no_viewpoints</name>
    <message>
        <source>there are no saved viewpoints</source>
        <translation>没有已保存的视点</translation>
    </message>
</context>
<context>
    <name>no_vulkan</name>
    <message>
        <source>Partscope draws with Vulkan and found no usable Vulkan device. Install your graphics card&apos;s Vulkan driver, or Mesa&apos;s, which also works without a graphics card. On Debian and Ubuntu:

%1</source>
        <translation>Partscope 使用 Vulkan 绘图，但没有找到可用的 Vulkan 设备。请安装显卡的 Vulkan 驱动程序，或者安装 Mesa 的驱动程序，后者没有显卡也能工作。在 Debian 和 Ubuntu 上：

%1</translation>
    </message>
</context>
<context>
    <name>no_wall</name>
    <message>
        <source>No two faces lie opposite each other, so there is no wall to measure.</source>
        <translation>没有两个相对的面，因此没有可测量的壁。</translation>
    </message>
</context>
<context>
    <name>nominal_changed</name>
    <message>
        <source>the nominal has changed since the parts were checked</source>
        <translation>检查零件之后，名义模型已更改</translation>
    </message>
</context>
<context>
    <name>nominal_has_clouds</name>
    <message>
        <source>Point clouds in the nominal were left out.</source>
        <translation>未包含名义模型中的点云。</translation>
    </message>
</context>
<context>
    <name>nominal_in_centimetres</name>
    <message>
        <source>The nominal is about 10 times smaller than the actual. Is it in centimetres, or is the actual wrongly read so?</source>
        <translation>名义模型约为实测数据的 1/10。其单位是否为厘米，或实测数据被误按厘米读取？</translation>
    </message>
</context>
<context>
    <name>nominal_in_inches</name>
    <message>
        <source>The nominal is about 25 times smaller than the actual. Is it in inches, or is the actual wrongly read so?</source>
        <translation>名义模型约为实测数据的 1/25。其单位是否为英寸，或实测数据被误按英寸读取？</translation>
    </message>
</context>
<context>
    <name>nominal_in_metres</name>
    <message>
        <source>The nominal is about 1000 times smaller than the actual. Is it in metres, or is the actual wrongly read so?</source>
        <translation>名义模型约为实测数据的 1/1000。其单位是否为米，或实测数据被误按米读取？</translation>
    </message>
</context>
<context>
    <name>nominal_without_surface</name>
    <message>
        <source>a nominal needs a surface, and this has none</source>
        <translation>名义模型需要有表面，而此文件没有</translation>
    </message>
</context>
<context>
    <name>not_a_face</name>
    <message>
        <source>This is not one whole face of the nominal.</source>
        <translation>这不是名义模型上的一个完整面。</translation>
    </message>
</context>
<context>
    <name>not_a_model</name>
    <message>
        <source>This is not a 3D model but a file of type %1.</source>
        <translation>这不是三维模型，而是 %1 类型的文件。</translation>
    </message>
</context>
<context>
    <name>not_a_number</name>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
</context>
<context>
    <name>not_a_point_table</name>
    <message>
        <source>The text is not a table of points: it has no rows of three or more numbers.</source>
        <translation>文本不是点表：没有包含三个或更多数字的行。</translation>
    </message>
</context>
<context>
    <name>not_a_regular_file</name>
    <message>
        <source>This is not a regular file.</source>
        <translation>这不是普通文件。</translation>
    </message>
</context>
<context>
    <name>not_a_width</name>
    <message>
        <source>“%1” is not two opposite, parallel faces.</source>
        <translation>“%1”不是两个相对的平行面。</translation>
    </message>
</context>
<context>
    <name>not_aligned</name>
    <message>
        <source>Most of the actual lies far from the nominal. Does it need aligning?</source>
        <translation>实测数据大部分远离名义模型。是否需要对齐？</translation>
    </message>
</context>
<context>
    <name>not_aligned_for_units</name>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
</context>
<context>
    <name>not_drawn_so</name>
    <message>
        <source>On the nominal, the feature does not lie to its datums as this check demands. Choose another datum or symbol.</source>
        <translation>在标称模型上，该特征与其基准的位置关系不符合此检查的要求。请另选基准或符号。</translation>
    </message>
</context>
<context>
    <name>not_from_a_scan</name>
    <message>
        <source>A scan cannot give this figure for these features.</source>
        <translation>无法从扫描数据得出这些特征的此项数值。</translation>
    </message>
</context>
<context>
    <name>not_loaded</name>
    <message>
        <source>%1 was not loaded. It stays in the project.</source>
        <translation>%1 未加载。它仍保留在项目中。</translation>
    </message>
</context>
<context>
    <name>not_of_format</name>
    <message>
        <source>It is not a valid %1 file.</source>
        <translation>这不是有效的 %1 文件。</translation>
    </message>
</context>
<context>
    <name>not_on_nominal</name>
    <message>
        <source>“%1” is not a check on the nominal, so it is not judged.</source>
        <translation>“%1”不是名义模型上的检测项，因此不作判定。</translation>
    </message>
</context>
<context>
    <name>not_readable</name>
    <message>
        <source>It is not a regular file that can be read.</source>
        <translation>这不是可读取的普通文件。</translation>
    </message>
</context>
<context>
    <name>not_results</name>
    <message>
        <source>this is not the whole output of “check --json”</source>
        <translation>这不是“check --json”的完整输出</translation>
    </message>
</context>
<context>
    <name>not_three_points</name>
    <message>
        <source>Three picks must be points, or features with a centre.</source>
        <translation>三次选取必须是点或有中心的特征。</translation>
    </message>
</context>
<context>
    <name>not_turned</name>
    <message>
        <source>The face does not run round the datum axis.</source>
        <translation>该面不是绕基准轴线的回转面。</translation>
    </message>
</context>
<context>
    <name>notes_not_exported</name>
    <message>
        <source>Notes are not exported: %1.</source>
        <translation>未导出的注释：%1。</translation>
    </message>
</context>
<context>
    <name>nothing_to_export</name>
    <message>
        <source>There is nothing to export.</source>
        <translation>没有可导出的内容。</translation>
    </message>
</context>
<context>
    <name>nothing_to_measure</name>
    <message>
        <source>there is nothing to measure near that point</source>
        <translation>该点附近没有可测量的对象</translation>
    </message>
</context>
<context>
    <name>nothing_to_plan</name>
    <message>
        <source>it has no tolerances of its own; choose a class of ISO 2768 with --general</source>
        <translation>它没有自带公差；请用 --general 选择 ISO 2768 的等级</translation>
    </message>
</context>
<context>
    <name>number_expected</name>
    <message>
        <source>must be a number from %1 to %2, with a point for decimals</source>
        <translation>必须是 %1 到 %2 之间的数，小数点用“.”</translation>
    </message>
</context>
<context>
    <name>off_between_vertices</name>
    <message>
        <source>Between its vertices, the actual is up to %1 mm off. That counts for the verdict, but not in the statistics, which are of the vertices.</source>
        <translation>在顶点之间，实测数据的偏差最大达 %1 mm。这计入判定，但不计入仅针对顶点的统计值。</translation>
    </message>
</context>
<context>
    <name>only_drawn</name>
    <message>
        <source>Annotations that the file has only as pictures, and that are not checked: %1.</source>
        <translation>文件中只有图形、未作检查的标注：%1。</translation>
    </message>
</context>
<context>
    <name>only_freeform</name>
    <message>
        <source>The file holds only freeform surfaces. Export it as a polygon mesh, or as STEP.</source>
        <translation>文件只包含自由曲面。请导出为多边形网格或 STEP。</translation>
    </message>
</context>
<context>
    <name>only_gcode</name>
    <message>
        <source>This sliced file holds only G-code, and no model. Open the slicer&apos;s project instead.</source>
        <translation>此切片文件只含 G 代码，没有模型。请改为打开切片软件的项目文件。</translation>
    </message>
</context>
<context>
    <name>open_mesh_in_3mf</name>
    <message>
        <source>3MF is meant for closed solids, and a slicer may refuse or alter these parts: %1.</source>
        <translation>3MF 用于封闭实体，切片软件可能拒绝或改动这些零件：%1。</translation>
    </message>
</context>
<context>
    <name>open_nominal</name>
    <message>
        <source>The nominal is not a closed solid, so signs follow the way its triangles face.</source>
        <translation>名义模型不是封闭实体，因此正负号取决于其三角形的朝向。</translation>
    </message>
</context>
<context>
    <name>open_parts</name>
    <message>
        <source>A surface that does not enclose a solid has no thickness (parts: %1 of %2). Health shows where it is open.</source>
        <translation>未围成实体的曲面没有壁厚（%2 个零件中有 %1 个）。“网格检查”可显示开口的位置。</translation>
    </message>
</context>
<context>
    <name>open_section</name>
    <message>
        <source>The cut is open, so it has no area.</source>
        <translation>截面不封闭，因此没有面积。</translation>
    </message>
</context>
<context>
    <name>other_header</name>
    <message>
        <source>its header differs from the first run&apos;s, which the report has</source>
        <translation>它的表头与第一次运行的不同，报告采用的是后者</translation>
    </message>
</context>
<context>
    <name>other_plan</name>
    <message>
        <source>these results are of another plan or nominal than the first</source>
        <translation>这些结果与第一份结果的方案或名义模型不同</translation>
    </message>
</context>
<context>
    <name>other_shape</name>
    <message>
        <source>the surface nearest to that point is not of that shape</source>
        <translation>离该点最近的表面不是这种形状</translation>
    </message>
</context>
<context>
    <name>out_of_memory</name>
    <message>
        <source>There is not enough memory for this file.</source>
        <translation>内存不足，无法处理此文件。</translation>
    </message>
</context>
<context>
    <name>output_failed</name>
    <message>
        <source>standard output cannot be written: %1</source>
        <translation>无法写入标准输出：%1</translation>
    </message>
</context>
<context>
    <name>outside_by_winding</name>
    <message>
        <source>The surface does not enclose a solid, so its outside is taken from the way most of its triangles face.</source>
        <translation>曲面未围成实体，因此以多数三角形的朝向作为外侧。</translation>
    </message>
</context>
<context>
    <name>own_actual_missing</name>
    <message>
        <source>the plan&apos;s own actual is missing, so its placement cannot be repeated</source>
        <translation>检测方案原有的实测文件已丢失，无法重复其放置</translation>
    </message>
</context>
<context>
    <name>own_datum</name>
    <message>
        <source>Its only datum is the feature itself.</source>
        <translation>它唯一的基准就是该特征本身。</translation>
    </message>
</context>
<context>
    <name>pack_lacks_file</name>
    <message>
        <source>%1 cannot be read, so nothing was packed</source>
        <translation>无法读取 %1，因此未打包</translation>
    </message>
</context>
<context>
    <name>pack_stray_path</name>
    <message>
        <source>the pack refers to a file outside itself: %1</source>
        <translation>该包引用了包外的文件：%1</translation>
    </message>
</context>
<context>
    <name>pack_without_project</name>
    <message>
        <source>this is no pack: there is no project in it</source>
        <translation>这不是项目包：其中没有项目</translation>
    </message>
</context>
<context>
    <name>packed</name>
    <message>
        <source>This is a compressed archive. Unpack it and open the model inside.</source>
        <translation>这是压缩包。请先解压，再打开其中的模型。</translation>
    </message>
</context>
<context>
    <name>pairs_do_not_match</name>
    <message>
        <source>The points of the pairs miss each other by %1 mm. Pick the same places, in the same order, on both models.</source>
        <translation>各点对之间相差 %1 mm。请在两个模型上按相同顺序选取相同的位置。</translation>
    </message>
</context>
<context>
    <name>pairs_in_line</name>
    <message>
        <source>The picked points lie in a line.</source>
        <translation>所选的点位于同一直线上。</translation>
    </message>
</context>
<context>
    <name>part_missing</name>
    <message>
        <source>The part is missing or has been deleted.</source>
        <translation>该零件缺失或已被删除。</translation>
    </message>
</context>
<context>
    <name>partly_read</name>
    <message>
        <source>Some of the file could not be read (%1).</source>
        <translation>文件的部分内容无法读取（%1）。</translation>
    </message>
</context>
<context>
    <name>partly_written</name>
    <message>
        <source>It may be only partly written.</source>
        <translation>文件可能尚未写完。</translation>
    </message>
</context>
<context>
    <name>parts_interfere</name>
    <message>
        <source>Some parts interfere, and what they have in common counts for each of them.</source>
        <translation>有零件相互干涉，重叠部分在每个零件中各计一次。</translation>
    </message>
</context>
<context>
    <name>partscope::ActionTable</name>
    <message>
        <source>Search commands</source>
        <translation>搜索命令</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translation>没有匹配的命令。</translation>
    </message>
</context>
<context>
    <name>partscope::AlignmentBox</name>
    <message>
        <source>Align</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>对齐方式</translation>
    </message>
    <message>
        <source>Point pairs</source>
        <translation>点对</translation>
    </message>
    <message>
        <source>Show for Picking</source>
        <translation>显示以便选取</translation>
    </message>
    <message>
        <source>Click three or more places on the nominal and the same ones, in the same order, on the actual. Then press Align.</source>
        <translation>在名义模型上单击三处或更多位置，再按相同顺序在实测数据上单击相同位置，然后按“对齐”。</translation>
    </message>
    <message>
        <source>Click up to three datums on the nominal, the primary first. Then press Align.</source>
        <translation>在名义模型上单击至多三个基准，先选第一基准，然后按“对齐”。</translation>
    </message>
    <message>
        <source>Click the faces of the nominal to fit on. Then press Align.</source>
        <translation>单击名义模型上用于拟合的面，然后按“对齐”。</translation>
    </message>
    <message>
        <source>Change Unit</source>
        <translation>更改单位</translation>
    </message>
    <message>
        <source>Placed by point pairs; residual %1</source>
        <translation>已按点对放置；残差 %1</translation>
    </message>
    <message>
        <source>Read the Actual as: %1</source>
        <translation>按 %1 读取实测数据</translation>
    </message>
    <message>
        <source>Read the Nominal as: %1</source>
        <translation>按 %1 读取名义模型</translation>
    </message>
    <message>
        <source>The actual stays aligned this way. To move it by hand, choose “As placed”.</source>
        <translation>实测模型将保持这种对齐。若要手动移动，请选择“按当前位置”。</translation>
    </message>
    <message>
        <source>Press Align to use the plan&apos;s first three datums, or targets. Or click up to three other faces.</source>
        <translation>按“对齐”以使用检测方案的前三个基准或基准目标。也可以另外单击至多三个面。</translation>
    </message>
</context>
<context>
    <name>partscope::AnnotationsPanel</name>
    <message>
        <source>Show Annotations</source>
        <translation>显示标注</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Annotations of All Views</source>
        <translation>所有视图的标注</translation>
    </message>
    <message>
        <source>Of All Views</source>
        <translation>所有视图</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>所有类型</translation>
    </message>
    <message>
        <source>Not passing</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>These files have no annotations. Checks can suggest tolerances for them.</source>
        <translation>这些文件没有标注。可在“检查项”中为其建议公差。</translation>
    </message>
    <message>
        <source>No annotation matches.</source>
        <translation>没有匹配的标注。</translation>
    </message>
    <message>
        <source>Click an annotation to light its faces and datums, or a face to find its annotations.</source>
        <translation>单击标注可高亮其面和基准；单击面可查找其标注。</translation>
    </message>
    <message>
        <source>Search annotations</source>
        <translation>搜索标注</translation>
    </message>
    <message>
        <source>Kind of annotation</source>
        <translation>标注类型</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>标注</translation>
    </message>
</context>
<context>
    <name>partscope::AssemblyPanel</name>
    <message>
        <source>Go to the Place</source>
        <translation>转到该处</translation>
    </message>
    <message>
        <source>Explode</source>
        <translation>爆炸视图</translation>
    </message>
    <message>
        <source>Only the view changes: every figure is of the assembly as it is placed.</source>
        <translation>只改变视图：所有数值均按装配体的实际位置计算。</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>间隙</translation>
    </message>
    <message>
        <source>Measuring the clearance</source>
        <translation>正在测量间隙</translation>
    </message>
    <message>
        <source>Both need a surface: a point cloud has none.</source>
        <translation>两者都需要有表面，而点云没有。</translation>
    </message>
    <message>
        <source>Click two parts, or select them in the tree.</source>
        <translation>单击两个零件，或在模型树中选择它们。</translation>
    </message>
    <message>
        <source>First</source>
        <translation>第一个</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>第二个</translation>
    </message>
    <message>
        <source>The depth is how far one part&apos;s surface lies inside the other. Where faces coincide, they overlap by more.</source>
        <translation>深度是指一个零件的表面进入另一个零件的距离。面重合时，实际重叠更多。</translation>
    </message>
    <message>
        <source>Interference</source>
        <translation>干涉</translation>
    </message>
    <message>
        <source>Parts and clashes</source>
        <translation>零件与冲突</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>零件</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>冲突</translation>
    </message>
</context>
<context>
    <name>partscope::CameraPanel</name>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>CAD</source>
        <translation>CAD</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>环绕</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>飞行</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>透视</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>正交</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>向上轴</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>视场角</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>近裁剪面</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>远裁剪面</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Key speed</source>
        <translation>按键速度</translation>
    </message>
    <message>
        <source>Sensitivity in degrees per pixel</source>
        <translation>灵敏度（度每像素）</translation>
    </message>
    <message>
        <source>The near and far planes follow the scene</source>
        <translation>近、远裁剪面随场景自动调整</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>灵敏度</translation>
    </message>
    <message>
        <source>Position (%1)</source>
        <translation>位置（%1）</translation>
    </message>
    <message>
        <source>Target (%1)</source>
        <translation>目标（%1）</translation>
    </message>
</context>
<context>
    <name>partscope::ChangesPanel</name>
    <message>
        <source>Old</source>
        <translation>旧</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新</translation>
    </message>
    <message>
        <source>From old to new</source>
        <translation>从旧到新</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>增加</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>去除</translation>
    </message>
    <message>
        <source>Finding the changes</source>
        <translation>正在查找改动</translation>
    </message>
    <message>
        <source>Add the other revision to the scene.</source>
        <translation>请将另一个版本添加到场景中。</translation>
    </message>
    <message>
        <source>Choose a material under Mass for the change in mass.</source>
        <translation>在“质量”中选择材料即可得到质量变化。</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>改动</translation>
    </message>
</context>
<context>
    <name>partscope::CheckList</name>
    <message>
        <source>Delete Check</source>
        <translation>删除检测项</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检测项</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检测项</translation>
    </message>
    <message>
        <source>Nominal</source>
        <translation>名义值</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>极限</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>实测值</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>补偿</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>占用</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Rename Check</source>
        <translation>重命名检测项</translation>
    </message>
    <message>
        <source>no datums</source>
        <translation>无基准</translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation>让步接收…</translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>让步接收</translation>
    </message>
    <message>
        <source>Why is the part accepted whatever this finds? The report will say so.
Leave it empty to end the waiver.</source>
        <translation>为何无论此项结果如何都接收该零件？报告中会注明。
留空则取消让步。</translation>
    </message>
    <message>
        <source>Waived: </source>
        <translation>已让步：</translation>
    </message>
</context>
<context>
    <name>partscope::ChecksPanel</name>
    <message>
        <source>Datum</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>基准目标</translation>
    </message>
    <message>
        <source>All Like This</source>
        <translation>全部同类</translation>
    </message>
    <message>
        <source>Plot of the selected check</source>
        <translation>所选检测项的图</translation>
    </message>
    <message>
        <source>Make what is picked a datum; with nothing picked, each face that you click</source>
        <translation>将所选内容设为基准；未选择时，将单击的每个面设为基准</translation>
    </message>
    <message>
        <source>Click points instead of faces, for a datum on targets</source>
        <translation>单击点而不是面，以建立基于基准目标的基准</translation>
    </message>
    <message>
        <source>Add the holes, pins or faces that are the same as the picked one</source>
        <translation>加入与所选相同的孔、销或面</translation>
    </message>
    <message>
        <source>Datums and checks go on the faces of the nominal.</source>
        <translation>基准和检测项应放在名义模型的面上。</translation>
    </message>
    <message>
        <source>Finding the same faces</source>
        <translation>正在查找相同的面</translation>
    </message>
    <message>
        <source>Add Datum</source>
        <translation>添加基准</translation>
    </message>
    <message>
        <source>Add Check</source>
        <translation>添加检测项</translation>
    </message>
    <message>
        <source>Click the targets of one datum, then press Datum.</source>
        <translation>单击一个基准的各个目标，然后按“基准”。</translation>
    </message>
    <message>
        <source>Click the faces that are datums, the primary first.</source>
        <translation>单击作为基准的面，先选第一基准。</translation>
    </message>
    <message>
        <source>Click a face to give it a check. Ctrl+click adds more, for a pattern or a width.</source>
        <translation>单击一个面以添加检测项。按住 Ctrl 单击可加选，构成要素组或宽度。</translation>
    </message>
    <message>
        <source>A width of %1. Choose its check:</source>
        <translation>宽度 %1。请选择检测项：</translation>
    </message>
    <message>
        <source>%1. Choose its check:</source>
        <translation>%1。请选择检测项：</translation>
    </message>
    <message>
        <source>In its own frame (%1)</source>
        <translation>在其自身坐标系中（%1）</translation>
    </message>
    <message>
        <source>The Model&apos;s Own Annotations</source>
        <translation>模型自带的标注</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Suggest checks: datums, holes and overall sizes, with general tolerances</source>
        <translation>建议检查项：基准、孔和外形尺寸，采用一般公差</translation>
    </message>
    <message>
        <source>fine</source>
        <translation>精密</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>coarse</source>
        <translation>粗糙</translation>
    </message>
    <message>
        <source>very coarse</source>
        <translation>最粗</translation>
    </message>
    <message>
        <source>Suggest Checks</source>
        <translation>建议检查项</translation>
    </message>
    <message>
        <source>Go through these checks, and change or delete what the drawing does not ask for.</source>
        <translation>请逐项核对这些检查项，修改或删除图纸未要求的内容。</translation>
    </message>
    <message>
        <source>Suggesting checks</source>
        <translation>正在建议检查项</translation>
    </message>
</context>
<context>
    <name>partscope::ClashesPage</name>
    <message>
        <source>not checked</source>
        <translation>不检查</translation>
    </message>
    <message>
        <source>Least gap (%1)</source>
        <translation>最小间隙（%1）</translation>
    </message>
    <message>
        <source>Finding clashes</source>
        <translation>正在查找冲突</translation>
    </message>
    <message>
        <source>Least gap</source>
        <translation>最小间隙</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>冲突</translation>
    </message>
</context>
<context>
    <name>partscope::ComparePanel</name>
    <message>
        <source>Tolerance</source>
        <translation>公差</translation>
    </message>
    <message>
        <source>Comparing takes two models: the design, as CAD or a mesh, and a scan or another revision.</source>
        <translation>比较需要两个模型：设计（CAD 或网格），以及扫描数据或另一个版本。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Set Tolerance</source>
        <translation>设置公差</translation>
    </message>
    <message>
        <source>Re&amp;place the Scan…</source>
        <translation>替换扫描数据(&amp;P)…</translation>
    </message>
    <message>
        <source>Replace the Scan</source>
        <translation>替换扫描数据</translation>
    </message>
    <message>
        <source>Rep&amp;ort…</source>
        <translation>报告(&amp;O)…</translation>
    </message>
    <message>
        <source>PLY with the distances</source>
        <translation>带距离的 PLY</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Chec&amp;k More Scans…</source>
        <translation>检测更多扫描(&amp;K)…</translation>
    </message>
    <message>
        <source>Check More Scans</source>
        <translation>检测更多扫描</translation>
    </message>
    <message>
        <source>More Scans…</source>
        <translation>更多扫描…</translation>
    </message>
    <message>
        <source>End the Compar&amp;ison</source>
        <translation>结束比较(&amp;I)</translation>
    </message>
    <message>
        <source>End the Comparison</source>
        <translation>结束比较</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Nominal</source>
        <translation>名义</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Show the Nominal</source>
        <translation>显示名义模型</translation>
    </message>
    <message>
        <source>Show the Actual</source>
        <translation>显示实测数据</translation>
    </message>
    <message>
        <source>Show or Hide</source>
        <translation>显示或隐藏</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>偏差</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检测项</translation>
    </message>
    <message>
        <source>Choose What Is Compared</source>
        <translation>选择比较对象</translation>
    </message>
    <message>
        <source>Tolerance (± %1)</source>
        <translation>公差（± %1）</translation>
    </message>
    <message>
        <source>Pin the Deviation</source>
        <translation>标注偏差</translation>
    </message>
    <message>
        <source>Spot %1</source>
        <translation>测点 %1</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>Sho&amp;w the Series</source>
        <translation>显示批量检测结果(&amp;W)</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>不检测</translation>
    </message>
    <message>
        <source>That of the whole surface. Empty it to judge only the other checks.</source>
        <translation>整个表面的公差。清空后只判定其他检测项。</translation>
    </message>
    <message>
        <source>Add or Change Checks</source>
        <translation>添加或修改检测项</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Report Header…</source>
        <translation>报告表头…</translation>
    </message>
</context>
<context>
    <name>partscope::Comparer</name>
    <message>
        <source>Waiting for both models…</source>
        <translation>正在等待两个模型…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Cancelled. Press Align to start again.</source>
        <translation>已取消。按“对齐”重新开始。</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
    <message>
        <source>Colouring the scan</source>
        <translation>正在为扫描数据着色</translation>
    </message>
    <message>
        <source>The actual was aligned again. To move it by hand, choose “As placed”.</source>
        <translation>实测模型已重新对齐。若要手动移动，请选择“按当前位置”。</translation>
    </message>
</context>
<context>
    <name>partscope::Crosshair</name>
    <message>
        <source>Arrows move, with Shift finely · Space clicks, or held drags · Esc ends</source>
        <translation>方向键移动，按 Shift 微调 · 空格键单击，按住可拖动 · Esc 结束</translation>
    </message>
</context>
<context>
    <name>partscope::DeviationMarks</name>
    <message>
        <source>Not measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>Whiskers are magnified %1 times</source>
        <translation>偏差线已放大 %1 倍</translation>
    </message>
</context>
<context>
    <name>partscope::DeviationPage</name>
    <message>
        <source>Histogram of the deviation</source>
        <translation>偏差直方图</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一处</translation>
    </message>
    <message>
        <source>Next Worst Place</source>
        <translation>下一处最大偏差</translation>
    </message>
    <message>
        <source>Worst place %1 of %2</source>
        <translation>最大偏差第 %1 处，共 %2 处</translation>
    </message>
</context>
<context>
    <name>partscope::DimensionLabels</name>
    <message>
        <source>Move Label</source>
        <translation>移动标签</translation>
    </message>
</context>
<context>
    <name>partscope::DimensionList</name>
    <message>
        <source>Figures that you keep, and notes, are listed here and saved with the project.</source>
        <translation>保留的数值和注释会列在这里，并随项目保存。</translation>
    </message>
    <message>
        <source>Delete Dimension</source>
        <translation>删除尺寸</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Copy All</source>
        <translation>全部复制</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>导出为 CSV…</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Nominal</source>
        <translation>名义</translation>
    </message>
    <message>
        <source>Upper (+)</source>
        <translation>上偏差（+）</translation>
    </message>
    <message>
        <source>Lower (−)</source>
        <translation>下偏差（−）</translation>
    </message>
    <message>
        <source>Rename Dimension</source>
        <translation>重命名尺寸</translation>
    </message>
    <message>
        <source>Set Tolerance</source>
        <translation>设置公差</translation>
    </message>
</context>
<context>
    <name>partscope::DisplayedScene</name>
    <message>
        <source>Finding how the parts come apart</source>
        <translation>正在计算零件的拆分方式</translation>
    </message>
</context>
<context>
    <name>partscope::FigureList</name>
    <message>
        <source>Copy All</source>
        <translation>全部复制</translation>
    </message>
</context>
<context>
    <name>partscope::FrameEditor</name>
    <message>
        <source>Tolerance</source>
        <translation>公差</translation>
    </message>
    <message>
        <source>tolerance</source>
        <translation>公差</translation>
    </message>
    <message>
        <source>Material modifier</source>
        <translation>实体状态修饰符</translation>
    </message>
    <message>
        <source>At maximum or least material, the zone grows with the size</source>
        <translation>在最大或最小实体要求下，公差带随尺寸增大</translation>
    </message>
    <message>
        <source>Primary datum</source>
        <translation>第一基准</translation>
    </message>
    <message>
        <source>Secondary datum</source>
        <translation>第二基准</translation>
    </message>
    <message>
        <source>Tertiary datum</source>
        <translation>第三基准</translation>
    </message>
    <message>
        <source>%1: choose or type A, B(M) or A-B</source>
        <translation>%1：选择或输入 A、B(M) 或 A-B</translation>
    </message>
    <message>
        <source>Nominal</source>
        <translation>名义值</translation>
    </message>
    <message>
        <source>Upper (+)</source>
        <translation>上偏差（+）</translation>
    </message>
    <message>
        <source>Lower (−)</source>
        <translation>下偏差（−）</translation>
    </message>
    <message>
        <source>or ISO fit</source>
        <translation>或 ISO 配合</translation>
    </message>
    <message>
        <source>ISO fit</source>
        <translation>ISO 配合</translation>
    </message>
    <message>
        <source>Envelope</source>
        <translation>包容</translation>
    </message>
    <message>
        <source>A perfect counterpart at the limit of most material must fit</source>
        <translation>处于最大实体尺寸的理想配合件必须能够装入</translation>
    </message>
    <message>
        <source>Of the axis</source>
        <translation>针对轴线</translation>
    </message>
    <message>
        <source>The median line, rather than the lines of the surface</source>
        <translation>中心线，而不是表面的素线</translation>
    </message>
    <message>
        <source>As aligned</source>
        <translation>按对齐结果</translation>
    </message>
    <message>
        <source>Where the alignment has put the scan, rather than fitted by itself</source>
        <translation>使用对齐后扫描所在的位置，而不单独拟合</translation>
    </message>
    <message>
        <source>Lower segment</source>
        <translation>下框格</translation>
    </message>
    <message>
        <source>Of a composite frame: its datums only orient the zones</source>
        <translation>复合框格的下框格：其基准只约束公差带的方向</translation>
    </message>
    <message>
        <source>projected length</source>
        <translation>延伸长度</translation>
    </message>
    <message>
        <source>The zone stands this far out of the hole</source>
        <translation>公差带伸出孔外的长度</translation>
    </message>
    <message>
        <source>outside the material</source>
        <translation>材料外侧</translation>
    </message>
    <message>
        <source>How much of the zone adds material; by default, half</source>
        <translation>公差带位于材料外侧的部分；默认为一半</translation>
    </message>
    <message>
        <source>Change Check</source>
        <translation>修改检测项</translation>
    </message>
</context>
<context>
    <name>partscope::HeaderDialog</name>
    <message>
        <source>Report Header</source>
        <translation>报告表头</translation>
    </message>
    <message>
        <source>{file}: the name of the scan&apos;s file</source>
        <translation>{file}：扫描文件的名称</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>This file cannot be read as a picture.</source>
        <translation>无法将此文件作为图片读取。</translation>
    </message>
    <message>
        <source>Remove the Logo</source>
        <translation>移除徽标</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
</context>
<context>
    <name>partscope::HealthPanel</name>
    <message>
        <source>Previous</source>
        <translation>上一处</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一处</translation>
    </message>
    <message>
        <source>Defects</source>
        <translation>缺陷</translation>
    </message>
    <message>
        <source>Checking the triangles</source>
        <translation>正在检查三角形</translation>
    </message>
    <message>
        <source>Place %1 of %2, in %3</source>
        <translation>第 %1 处，共 %2 处，位于 %3</translation>
    </message>
    <message>
        <source>A slicer will take it as a solid. Thickness and Overhang show whether it prints well.</source>
        <translation>切片软件会将其视为实体。“壁厚”和“悬垂”可显示是否适合打印。</translation>
    </message>
    <message>
        <source>Click a row to go to the first place.</source>
        <translation>单击某一行可转到第一处。</translation>
    </message>
    <message>
        <source>Repair…</source>
        <translation>修复…</translation>
    </message>
    <message>
        <source>Mend a copy, which takes the model&apos;s place. The original file stays as it is.</source>
        <translation>修复一个副本并用它替换模型。原文件保持不变。</translation>
    </message>
    <message>
        <source>Save the Repaired Copy</source>
        <translation>保存修复后的副本</translation>
    </message>
    <message>
        <source>Repairing</source>
        <translation>正在修复</translation>
    </message>
    <message>
        <source>What was filled is green, and what was turned is blue. Undo brings back the original.</source>
        <translation>填补处为绿色，翻转处为蓝色。撤销可恢复原模型。</translation>
    </message>
    <message>
        <source>Click a row to go to the first place. Select a model to repair it.</source>
        <translation>单击一行可转到第一处。选择一个模型即可修复。</translation>
    </message>
</context>
<context>
    <name>partscope::HolesPanel</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>导出为 CSV…</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>孔</translation>
    </message>
    <message>
        <source>Finding holes</source>
        <translation>正在查找孔</translation>
    </message>
    <message>
        <source>Where each hole&apos;s axis enters the part, and which way it goes</source>
        <translation>各孔轴线进入零件的位置及其方向</translation>
    </message>
    <message>
        <source>Click a row or a hole for its positions.</source>
        <translation>单击一行或一个孔可查看其位置。</translation>
    </message>
    <message>
        <source>Pocket, %1 deep</source>
        <translation>型腔，深 %1</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>入口</translation>
    </message>
</context>
<context>
    <name>partscope::MainWindow</name>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>鼠标和按键(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Partscope</source>
        <translation>关于 Partscope(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Find Part</source>
        <translation>查找零件(&amp;F)</translation>
    </message>
    <message>
        <source>Select A&amp;ll</source>
        <translation>全选(&amp;L)</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>查找命令(&amp;C)…</translation>
    </message>
    <message>
        <source>Short&amp;cuts…</source>
        <translation>快捷键(&amp;C)…</translation>
    </message>
</context>
<context>
    <name>partscope::MassPanel</name>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材料</translation>
    </message>
    <message>
        <source>Choose a material</source>
        <translation>选择材料</translation>
    </message>
    <message>
        <source>Density (g/cm³)</source>
        <translation>密度（g/cm³）</translation>
    </message>
    <message>
        <source>Set Density</source>
        <translation>设置密度</translation>
    </message>
    <message>
        <source>Weighing</source>
        <translation>正在计算质量</translation>
    </message>
    <message>
        <source>Choose a material or type a density for the mass and inertia.</source>
        <translation>选择材料或输入密度，即可得到质量和转动惯量。</translation>
    </message>
    <message>
        <source>No material is that dense. For g/cm³, divide kg/m³ by 1000.</source>
        <translation>没有密度这么大的材料。kg/m³ 除以 1000 即为 g/cm³。</translation>
    </message>
    <message>
        <source>Stock allowance (%1)</source>
        <translation>毛坯余量（%1）</translation>
    </message>
    <message>
        <source>What stock has to spare on each side</source>
        <translation>毛坯每侧的余量</translation>
    </message>
    <message>
        <source>Set Allowance</source>
        <translation>设置余量</translation>
    </message>
    <message>
        <source>Some parts have a material of their own, from the parts list.</source>
        <translation>部分零件在零件清单中有自己的材料。</translation>
    </message>
    <message>
        <source>Stock allowance</source>
        <translation>毛坯余量</translation>
    </message>
</context>
<context>
    <name>partscope::MeasurePanel</name>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Paint the region of a scan that a shape is fitted to</source>
        <translation>涂出扫描数据上用于拟合形状的区域</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>Pin a note to a point</source>
        <translation>在某一点添加注释</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Keep the first figure as a dimension (Enter)</source>
        <translation>将第一个数值保留为尺寸（Enter）</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>画笔大小</translation>
    </message>
    <message>
        <source>Click where the note belongs.</source>
        <translation>单击要添加注释的位置。</translation>
    </message>
    <message>
        <source>Drag over the surface. Strokes add up until you put the brush down.</source>
        <translation>在表面上拖动。放下画笔之前，各笔画会累加。</translation>
    </message>
    <message>
        <source>Click a face, edge, corner or centre; with Shift, any point. Two give a distance and an angle; three points, a circle.</source>
        <translation>单击面、边、角点或圆心；按住 Shift 可选任意点。两个给出距离和角度；三个点给出一个圆。</translation>
    </message>
    <message>
        <source>Click another for the distance to it, or press Esc to start afresh.</source>
        <translation>再单击一个可得到两者的距离，或按 Esc 重新开始。</translation>
    </message>
    <message>
        <source>Keep as a dimension</source>
        <translation>保留为尺寸</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>保留%1</translation>
    </message>
    <message>
        <source>These are the nominal&apos;s figures. Keep one to make it a check, and give it its limits under Checks.</source>
        <translation>这些是名义模型的数值。保留一项即成为检测项，再在“检测项”中设定其极限。</translation>
    </message>
</context>
<context>
    <name>partscope::MeasureTool</name>
    <message>
        <source>Add Dimension</source>
        <translation>添加尺寸</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>正在测量</translation>
    </message>
    <message>
        <source>Add Note</source>
        <translation>添加注释</translation>
    </message>
    <message>
        <source>Note %1</source>
        <translation>注释 %1</translation>
    </message>
    <message>
        <source>No plane, cylinder, cone or sphere fits what is brushed so far.</source>
        <translation>已涂区域无法拟合为平面、圆柱、圆锥或球。</translation>
    </message>
    <message>
        <source>Fitting</source>
        <translation>正在拟合</translation>
    </message>
</context>
<context>
    <name>partscope::ModelLoader</name>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
</context>
<context>
    <name>partscope::ModelWatcher</name>
    <message>
        <source>Reloaded %1</source>
        <translation>已重新加载 %1</translation>
    </message>
</context>
<context>
    <name>partscope::MoveHandles</name>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
</context>
<context>
    <name>partscope::MovePanel</name>
    <message>
        <source>Step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Angle (°)</source>
        <translation>角度（°）</translation>
    </message>
    <message>
        <source>Lay a Face on the Ground</source>
        <translation>将一个面放到地面上</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>吸附</translation>
    </message>
    <message>
        <source>Step (%1)</source>
        <translation>步长（%1）</translation>
    </message>
    <message>
        <source>Click the flat face that is to lie on the ground.</source>
        <translation>单击要贴在地面上的平面。</translation>
    </message>
    <message>
        <source>Drag an arrow to move, a ring to turn. Hold Shift to switch snapping. Click a part to move it alone.</source>
        <translation>拖动箭头可移动，拖动圆环可旋转。按住 Shift 切换吸附。单击零件可单独移动它。</translation>
    </message>
    <message>
        <source>That is not a flat face.</source>
        <translation>这不是平面。</translation>
    </message>
</context>
<context>
    <name>partscope::NoteDelegate</name>
    <message>
        <source>Shift+Enter starts a new line</source>
        <translation>按 Shift+Enter 换行</translation>
    </message>
</context>
<context>
    <name>partscope::NoticeBar</name>
    <message>
        <source>Next (%1 more)</source>
        <translation>下一条（还有 %1 条）</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>partscope::NumberField</name>
    <message>
        <source>%1: type a number, or drag sideways</source>
        <translation>%1：输入数值，或左右拖动</translation>
    </message>
    <message>
        <source>This must be more than zero.</source>
        <translation>此值必须大于零。</translation>
    </message>
    <message>
        <source>That number is too large.</source>
        <translation>该数值过大。</translation>
    </message>
</context>
<context>
    <name>partscope::Opener</name>
    <message>
        <source>Only one project can be open at a time.</source>
        <translation>一次只能打开一个项目。</translation>
    </message>
    <message>
        <source>A project cannot be added to a scene. Open it instead.</source>
        <translation>不能把项目添加到场景中。请直接打开它。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>查找 %1</translation>
    </message>
    <message>
        <source>Replace with %1</source>
        <translation>替换为 %1</translation>
    </message>
    <message>
        <source>Unpacking %1</source>
        <translation>正在解包 %1</translation>
    </message>
</context>
<context>
    <name>partscope::PartTreeModel</name>
    <message>
        <source>%1 (not loaded)</source>
        <translation>%1（未加载）</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>%1: reference geometry, which is left out of figures, exports and comparisons</source>
        <translation>%1：参考几何，不计入数值、导出和比较</translation>
    </message>
</context>
<context>
    <name>partscope::PartsPage</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>导出为 CSV…</translation>
    </message>
    <message>
        <source>Material of the selected parts</source>
        <translation>所选零件的材料</translation>
    </message>
    <message>
        <source>As under Mass</source>
        <translation>与“质量”中相同</translation>
    </message>
    <message>
        <source>Set Material</source>
        <translation>设置材料</translation>
    </message>
    <message>
        <source>Listing the parts</source>
        <translation>正在列出零件</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>零件</translation>
    </message>
</context>
<context>
    <name>partscope::PlanLabels</name>
    <message>
        <source>Delete Datum</source>
        <translation>删除基准</translation>
    </message>
    <message>
        <source>Move Label</source>
        <translation>移动标签</translation>
    </message>
</context>
<context>
    <name>partscope::ProjectKeeper</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>%1 has been changed by another window or program since it was opened here.</source>
        <translation>自从在此打开后，%1 已被其他窗口或程序更改。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Replace It</source>
        <translation>替换它</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Partscope project</source>
        <translation>Partscope 项目</translation>
    </message>
    <message>
        <source>Save your changes as a project?</source>
        <translation>要将更改保存为项目吗？</translation>
    </message>
    <message>
        <source>Save your changes to %1?</source>
        <translation>要将更改保存到 %1 吗？</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>不保存(&amp;D)</translation>
    </message>
    <message>
        <source>Partscope ended unexpectedly with unsaved work on %1. Restore it?</source>
        <translation>Partscope 意外退出，%1 有未保存的工作。要恢复吗？</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>丢弃(&amp;D)</translation>
    </message>
    <message>
        <source>Ask &amp;Later</source>
        <translation>以后再问(&amp;L)</translation>
    </message>
    <message>
        <source>Dimensions, placements and viewpoints are lost unless you save. Model files are never changed.</source>
        <translation>如不保存，尺寸、放置和视点将会丢失。模型文件永远不会被修改。</translation>
    </message>
</context>
<context>
    <name>partscope::PropertiesPanel</name>
    <message>
        <source>Show Where</source>
        <translation>显示位置</translation>
    </message>
    <message>
        <source>Go to a place where the surface has this defect</source>
        <translation>转到表面存在此缺陷的一处位置</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>Hidden parts are left out.</source>
        <translation>未计入隐藏的零件。</translation>
    </message>
    <message>
        <source>%1 is still loading.</source>
        <translation>%1 仍在加载。</translation>
    </message>
    <message>
        <source>This %1 file states no unit. Read it as:</source>
        <translation>此 %1 文件未声明单位。按以下单位读取：</translation>
    </message>
    <message>
        <source>Change Unit</source>
        <translation>更改单位</translation>
    </message>
    <message>
        <source>This %1 file states %2. Read it as:</source>
        <translation>此 %1 文件声明的单位是 %2。读作：</translation>
    </message>
</context>
<context>
    <name>partscope::SectionHandles</name>
    <message>
        <source>Move Section</source>
        <translation>移动剖切面</translation>
    </message>
</context>
<context>
    <name>partscope::SectionPanel</name>
    <message>
        <source>Add Plane</source>
        <translation>添加平面</translation>
    </message>
    <message>
        <source>Export as SVG or DXF…</source>
        <translation>导出为 SVG 或 DXF…</translation>
    </message>
    <message>
        <source>Export Section</source>
        <translation>导出剖面</translation>
    </message>
    <message>
        <source>Section planes</source>
        <translation>剖切平面</translation>
    </message>
    <message>
        <source>Cut square to %1, through the middle</source>
        <translation>垂直于 %1 轴，从中间剖切</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>面</translation>
    </message>
    <message>
        <source>Cut along a flat face, or through the axis of a round one</source>
        <translation>沿平面剖切，或过回转面的轴线剖切</translation>
    </message>
    <message>
        <source>Remove Section</source>
        <translation>移除剖切面</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>法向</translation>
    </message>
    <message>
        <source>Normal, towards what is cut away</source>
        <translation>法向（指向被切除的一侧）</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Look At</source>
        <translation>正视</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Add Section</source>
        <translation>添加剖切面</translation>
    </message>
    <message>
        <source>That is not a flat or round face.</source>
        <translation>这不是平面或回转面。</translation>
    </message>
    <message>
        <source>Measuring the section</source>
        <translation>正在测量剖面</translation>
    </message>
    <message>
        <source>Plane %1</source>
        <translation>平面 %1</translation>
    </message>
    <message>
        <source>There is no section. Add a plane with +.</source>
        <translation>没有剖切面。按 + 添加平面。</translation>
    </message>
    <message>
        <source>Position (%1)</source>
        <translation>位置（%1）</translation>
    </message>
    <message>
        <source>Click a flat face to cut along it, or a round one to cut through its axis.</source>
        <translation>单击平面可沿其剖切，单击回转面可过其轴线剖切。</translation>
    </message>
    <message>
        <source>The figures are of this plane&apos;s whole cut, whatever the others take away.</source>
        <translation>这些数值针对此平面的完整剖面，不受其他平面影响。</translation>
    </message>
    <message>
        <source>Drag the arrow or the frame. The section stays while you use other tools.</source>
        <translation>拖动箭头或边框。使用其他工具时剖切会保留。</translation>
    </message>
</context>
<context>
    <name>partscope::SeriesDialog</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>Trend across the parts</source>
        <translation>各零件的趋势</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>批量检测</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>零件</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检测项</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>正在检测 %1</translation>
    </message>
    <message>
        <source>Stopped with %1 still to check.</source>
        <translation>已停止，尚有 %1 个未检测。</translation>
    </message>
    <message>
        <source>Surface measured</source>
        <translation>已测表面</translation>
    </message>
    <message>
        <source>Click a part for its warnings; double-click it to see it in the window.</source>
        <translation>单击零件查看其警告，双击则在窗口中打开。</translation>
    </message>
    <message>
        <source>%1, without its sign</source>
        <translation>%1（绝对值）</translation>
    </message>
</context>
<context>
    <name>partscope::SettingsPage</name>
    <message>
        <source>Distance limit</source>
        <translation>距离上限</translation>
    </message>
    <message>
        <source>Only points in this box</source>
        <translation>只取此包围盒内的点</translation>
    </message>
    <message>
        <source>Lowest corner</source>
        <translation>最小角点</translation>
    </message>
    <message>
        <source>Highest corner</source>
        <translation>最大角点</translation>
    </message>
    <message>
        <source>Set the Distance Limit</source>
        <translation>设置距离上限</translation>
    </message>
    <message>
        <source>Leave Out the Table or Fixture</source>
        <translation>排除工作台或夹具</translation>
    </message>
    <message>
        <source>Some points lie far off the nominal. This sets a distance limit that leaves them out.</source>
        <translation>有些点远离名义模型。此操作会设置距离上限以排除这些点。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Distance limit (%1)</source>
        <translation>距离上限（%1）</translation>
    </message>
    <message>
        <source>Points that are left out take no part in the figures. The report says how many there are.</source>
        <translation>被排除的点不参与计算，报告中会注明其数量。</translation>
    </message>
    <message>
        <source>Change a Setting</source>
        <translation>更改设置</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Coverage needed (%)</source>
        <translation>所需覆盖率（%）</translation>
    </message>
    <message>
        <source>A check passes only if this much of its feature was seen</source>
        <translation>要素被扫描到的比例达到此值，检测项才能合格</translation>
    </message>
    <message>
        <source>Neighbours averaged</source>
        <translation>参与平均的邻点数</translation>
    </message>
    <message>
        <source>With 1, the points are used as they are</source>
        <translation>为 1 时，按原样使用各点</translation>
    </message>
    <message>
        <source>Stray limit (× noise)</source>
        <translation>离群点界限（× 噪声）</translation>
    </message>
    <message>
        <source>A point further from its neighbours is dropped, unless others agree</source>
        <translation>离邻点更远的点会被剔除，除非有其他点与它一致</translation>
    </message>
    <message>
        <source>Edge strip (× spacing)</source>
        <translation>边缘带（× 点间距）</translation>
    </message>
    <message>
        <source>The strip along sharp edges that the scanner rounds off</source>
        <translation>沿锐边被扫描仪磨圆的窄带</translation>
    </message>
    <message>
        <source>Sheet scanned from</source>
        <translation>钣金的扫描方向</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>For a scan of one side that has no normals</source>
        <translation>用于没有法线的单面扫描</translation>
    </message>
    <message>
        <source>Match thin walls by facing</source>
        <translation>按朝向匹配薄壁</translation>
    </message>
</context>
<context>
    <name>partscope::ShortcutEditor</name>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>New keys</source>
        <translation>新按键</translation>
    </message>
    <message>
        <source>No Keys</source>
        <translation>无按键</translation>
    </message>
    <message>
        <source>Choose a command, click the field and press its new keys.</source>
        <translation>选择一个命令，单击输入框，再按下新的按键。</translation>
    </message>
    <message>
        <source>%1 was taken from “%2”.</source>
        <translation>已从“%2”移走 %1。</translation>
    </message>
    <message>
        <source>%1 is taken by the 3D view.</source>
        <translation>%1 已被三维视图占用。</translation>
    </message>
</context>
<context>
    <name>partscope::SlopePanel</name>
    <message>
        <source>Build direction</source>
        <translation>打印方向</translation>
    </message>
    <message>
        <source>Pull direction</source>
        <translation>脱模方向</translation>
    </message>
    <message>
        <source>Steepest overhang (°)</source>
        <translation>最大悬垂角（°）</translation>
    </message>
    <message>
        <source>Least draft (°)</source>
        <translation>最小拔模角（°）</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>面</translation>
    </message>
    <message>
        <source>Click the face that lies on the build plate</source>
        <translation>单击贴在打印平台上的面</translation>
    </message>
    <message>
        <source>Click a face whose normal or axis is the pull</source>
        <translation>单击一个面，以其法向或轴线作为脱模方向</translation>
    </message>
    <message>
        <source>Measuring the angles</source>
        <translation>正在测量角度</translation>
    </message>
    <message>
        <source>Overhang (°)</source>
        <translation>悬垂角（°）</translation>
    </message>
    <message>
        <source>On the plate</source>
        <translation>在平台上</translation>
    </message>
    <message>
        <source>Draft (°)</source>
        <translation>拔模角（°）</translation>
    </message>
    <message>
        <source>A wall is 0° and a ceiling 90°. Look from below to see the red faces.</source>
        <translation>竖壁为 0°，顶棚为 90°。从下方观察可看到红色的面。</translation>
    </message>
    <message>
        <source>Blue faces leave with the pull, brown ones against it, yellow ones drag.</source>
        <translation>蓝色面顺脱模方向脱出，棕色面反向脱出，黄色面会拖模。</translation>
    </message>
    <message>
        <source>Faces up</source>
        <translation>朝上</translation>
    </message>
    <message>
        <source>That face has no one normal or axis.</source>
        <translation>该面没有唯一的法向或轴线。</translation>
    </message>
</context>
<context>
    <name>partscope::StatusBar</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The unit that lengths are shown in</source>
        <translation>显示长度所用的单位</translation>
    </message>
</context>
<context>
    <name>partscope::ThicknessPanel</name>
    <message>
        <source>Least thickness</source>
        <translation>最小壁厚</translation>
    </message>
    <message>
        <source>Measuring the walls</source>
        <translation>正在测量壁厚</translation>
    </message>
    <message>
        <source>Least thickness (%1)</source>
        <translation>最小壁厚（%1）</translation>
    </message>
    <message>
        <source>Thickness (%1)</source>
        <translation>壁厚（%1）</translation>
    </message>
    <message>
        <source>Thinnest: %1</source>
        <translation>最薄处：%1</translation>
    </message>
    <message>
        <source>Hide the Open Parts</source>
        <translation>隐藏未封闭的零件</translation>
    </message>
    <message>
        <source>Go to the Thinnest Wall</source>
        <translation>转到最薄的壁</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Point at the part to read its wall there.</source>
        <translation>指向零件可读取该处壁厚。</translation>
    </message>
    <message>
        <source>Wall: %1</source>
        <translation>壁厚：%1</translation>
    </message>
    <message>
        <source>Feather edge</source>
        <translation>刃边</translation>
    </message>
    <message>
        <source>Thin regions</source>
        <translation>薄壁区域</translation>
    </message>
</context>
<context>
    <name>partscope::ToolDock</name>
    <message>
        <source>&amp;Measure</source>
        <translation>测量(&amp;M)</translation>
    </message>
    <message>
        <source>H&amp;oles</source>
        <translation>孔(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Section</source>
        <translation>剖切(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Thickness</source>
        <translation>壁厚(&amp;T)</translation>
    </message>
    <message>
        <source>Colour the walls by their thickness</source>
        <translation>按壁厚着色</translation>
    </message>
    <message>
        <source>&amp;Health</source>
        <translation>网格检查(&amp;H)</translation>
    </message>
    <message>
        <source>O&amp;verhang</source>
        <translation>悬垂(&amp;V)</translation>
    </message>
    <message>
        <source>Colour what a printer must support</source>
        <translation>标出打印时需要支撑的部位</translation>
    </message>
    <message>
        <source>&amp;Draft</source>
        <translation>拔模(&amp;D)</translation>
    </message>
    <message>
        <source>Colour what would stick in a mould</source>
        <translation>标出会卡在模具中的部位</translation>
    </message>
    <message>
        <source>M&amp;ass</source>
        <translation>质量(&amp;A)</translation>
    </message>
    <message>
        <source>Assem&amp;bly</source>
        <translation>装配(&amp;B)</translation>
    </message>
    <message>
        <source>Mov&amp;e</source>
        <translation>移动(&amp;E)</translation>
    </message>
    <message>
        <source>Move and turn parts by handles</source>
        <translation>用手柄移动和旋转零件</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>Add &amp;Note</source>
        <translation>添加注释(&amp;N)</translation>
    </message>
    <message>
        <source>Rename, or Set a Tolerance</source>
        <translation>重命名或设置公差</translation>
    </message>
    <message>
        <source>Sizes, distances and angles, with their tolerances</source>
        <translation>尺寸、距离、角度及其公差</translation>
    </message>
    <message>
        <source>Cut the parts open, and export the outline</source>
        <translation>剖开零件并导出轮廓</translation>
    </message>
    <message>
        <source>Weight by material or density, centroid, inertia and stock size</source>
        <translation>按材料或密度计算重量、质心、惯量和毛坯尺寸</translation>
    </message>
    <message>
        <source>Hold a scan against its design and tolerance, for a report</source>
        <translation>按公差将扫描数据与设计比较并生成报告</translation>
    </message>
    <message>
        <source>Chec&amp;ks</source>
        <translation>检测项(&amp;K)</translation>
    </message>
    <message>
        <source>Datums and geometric tolerances, as on the drawing</source>
        <translation>与图纸一致的基准和几何公差</translation>
    </message>
    <message>
        <source>Change the Check</source>
        <translation>修改此检测项</translation>
    </message>
    <message>
        <source>A&amp;nnotations</source>
        <translation>标注(&amp;N)</translation>
    </message>
    <message>
        <source>The datums, tolerances and notes that the file has</source>
        <translation>文件中的基准、公差和注释</translation>
    </message>
    <message>
        <source>Hole callouts, inside corners and pockets, for a quote</source>
        <translation>用于报价的孔标注、内角和型腔</translation>
    </message>
    <message>
        <source>Find and repair gaps and other defects in the mesh</source>
        <translation>查找并修复网格的缺口及其他缺陷</translation>
    </message>
    <message>
        <source>Parts list, clashes and exploded view</source>
        <translation>零件清单、冲突和爆炸视图</translation>
    </message>
    <message>
        <source>Compare Re&amp;visions</source>
        <translation>比较版本(&amp;V)</translation>
    </message>
    <message>
        <source>What was added, removed and moved from one design to the next</source>
        <translation>两个设计之间增加、去除和移动的内容</translation>
    </message>
</context>
<context>
    <name>partscope::ToolPanel</name>
    <message>
        <source>Waiting for the model to load…</source>
        <translation>正在等待模型加载…</translation>
    </message>
    <message>
        <source>No part is visible.</source>
        <translation>没有可见的零件。</translation>
    </message>
    <message>
        <source>Cancelled. Open this tool again to start anew.</source>
        <translation>已取消。再次打开此工具可重新开始。</translation>
    </message>
</context>
<context>
    <name>partscope::TransformPanel</name>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>等比例</translation>
    </message>
    <message>
        <source>Scale all three axes together. A minus sign mirrors one axis alone.</source>
        <translation>同时缩放三个轴。负号只镜像该轴。</translation>
    </message>
    <message>
        <source>Rotate about X, Y, Z (degrees)</source>
        <translation>绕 X、Y、Z 旋转（度）</translation>
    </message>
    <message>
        <source>Move along X, Y, Z (%1)</source>
        <translation>沿 X、Y、Z 移动（%1）</translation>
    </message>
    <message>
        <source>Select one part or model to type its placement.</source>
        <translation>请选择一个零件或模型以输入其摆放。</translation>
    </message>
    <message>
        <source>Type a number, or drag sideways on it.</source>
        <translation>输入数值，或在数值上左右拖动。</translation>
    </message>
    <message>
        <source>A scale cannot be zero.</source>
        <translation>缩放比例不能为零。</translation>
    </message>
    <message>
        <source>That number is too large.</source>
        <translation>该数值过大。</translation>
    </message>
</context>
<context>
    <name>partscope::TreePanel</name>
    <message>
        <source>Search parts</source>
        <translation>搜索零件</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>零件</translation>
    </message>
    <message>
        <source>No part has that in its name.</source>
        <translation>没有名称包含该文字的零件。</translation>
    </message>
</context>
<context>
    <name>partscope::ViewpointsPanel</name>
    <message>
        <source>Viewpoints</source>
        <translation>视点</translation>
    </message>
    <message>
        <source>&amp;Save Viewpoint</source>
        <translation>保存视点(&amp;S)</translation>
    </message>
    <message>
        <source>Save View</source>
        <translation>保存视图</translation>
    </message>
    <message>
        <source>&amp;Next Viewpoint</source>
        <translation>下一个视点(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Viewpoint</source>
        <translation>上一个视点(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Go to Viewpoint</source>
        <translation>转到视点(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Update to the Current View</source>
        <translation>更新为当前视图(&amp;U)</translation>
    </message>
    <message>
        <source>Update Viewpoint</source>
        <translation>更新视点</translation>
    </message>
    <message>
        <source>&amp;Rename Viewpoint</source>
        <translation>重命名视点(&amp;R)</translation>
    </message>
    <message>
        <source>Move U&amp;p</source>
        <translation>上移(&amp;P)</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>下移(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Delete Viewpoint</source>
        <translation>删除视点(&amp;D)</translation>
    </message>
    <message>
        <source>Delete Viewpoint</source>
        <translation>删除视点</translation>
    </message>
    <message>
        <source>Save Viewpoint</source>
        <translation>保存视点</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>视图 %1</translation>
    </message>
    <message>
        <source>Show Parts as in %1</source>
        <translation>按 %1 显示零件</translation>
    </message>
    <message>
        <source>Rename Viewpoint</source>
        <translation>重命名视点</translation>
    </message>
    <message>
        <source>There already is a viewpoint named “%1”.</source>
        <translation>已有名为“%1”的视点。</translation>
    </message>
    <message>
        <source>Reorder Viewpoints</source>
        <translation>调整视点顺序</translation>
    </message>
    <message>
        <source>Play as a &amp;Tour</source>
        <translation>巡览播放(&amp;T)</translation>
    </message>
    <message>
        <source>A view that the file has saved, with its annotations</source>
        <translation>文件保存的视图及其标注</translation>
    </message>
    <message>
        <source>A viewpoint keeps all that its picture shows. Click one to go back to it.</source>
        <translation>视点会保存其图片所显示的一切。单击即可返回。</translation>
    </message>
</context>
<context>
    <name>partscope::ViewportPane</name>
    <message>
        <source>3D view</source>
        <translation>三维视图</translation>
    </message>
</context>
<context>
    <name>partscope::WelcomePage</name>
    <message>
        <source>Drop a CAD file, mesh or scan here</source>
        <translation>将 CAD 文件、网格或扫描数据拖到这里</translation>
    </message>
    <message>
        <source>STEP, IGES, STL, 3MF, OBJ, PLY, glTF, FBX, point clouds and more</source>
        <translation>STEP、IGES、STL、3MF、OBJ、PLY、glTF、FBX、点云等</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Try the Sample Part</source>
        <translation>试用示例零件</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使用</translation>
    </message>
</context>
<context>
    <name>pending</name>
    <message>
        <source>Not worked out yet.</source>
        <translation>尚未算出。</translation>
    </message>
</context>
<context>
    <name>pinned_to_another</name>
    <message>
        <source>It was pinned to another actual.</source>
        <translation>它标注在另一份实测数据上。</translation>
    </message>
</context>
<context>
    <name>place_missed</name>
    <message>
        <source>The scan missed this place.</source>
        <translation>扫描未覆盖此处。</translation>
    </message>
</context>
<context>
    <name>plan_exists</name>
    <message>
        <source>there is such a project already; remove it first, or choose another name</source>
        <translation>该项目已存在；请先删除它，或另选名称</translation>
    </message>
</context>
<context>
    <name>plan_name</name>
    <message>
        <source>a plan&apos;s name must end in .partscope</source>
        <translation>方案的文件名必须以 .partscope 结尾</translation>
    </message>
</context>
<context>
    <name>pmi_average</name>
    <message>
        <source>Some two-point sizes are beyond the limits, and their average is not judged.</source>
        <translation>部分两点尺寸超出极限，而其平均值不作判定。</translation>
    </message>
</context>
<context>
    <name>pmi_greatest_bonus</name>
    <message>
        <source>It fails without a bonus, and a bonus with a greatest value is not judged.</source>
        <translation>不计补偿时不合格，而带最大值的补偿不作判定。</translation>
    </message>
</context>
<context>
    <name>pmi_no_datum</name>
    <message>
        <source>The file does not tie one of its datums to faces or targets.</source>
        <translation>文件未将它的某个基准关联到面或基准目标。</translation>
    </message>
</context>
<context>
    <name>pmi_no_faces</name>
    <message>
        <source>The file does not tie it to faces that it can be judged on.</source>
        <translation>文件未将它关联到可供判定的面。</translation>
    </message>
</context>
<context>
    <name>pmi_not_exported</name>
    <message>
        <source>The model&apos;s annotations are not exported: %1.</source>
        <translation>模型的标注未导出：%1。</translation>
    </message>
</context>
<context>
    <name>pmi_not_on_model</name>
    <message>
        <source>Between the faces that the file names, the model has %1, so it must mean something else.</source>
        <translation>文件所指的面之间，模型的值为 %1，因此它必定另有所指。</translation>
    </message>
</context>
<context>
    <name>pmi_part_of_a_face</name>
    <message>
        <source>It holds for only a part of a face, and fails on the whole.</source>
        <translation>它只适用于面的一部分，而整个面不合格。</translation>
    </message>
</context>
<context>
    <name>pmi_per_unit</name>
    <message>
        <source>The whole feature is beyond this tolerance, and it is not judged per unit of length or area.</source>
        <translation>整个要素超出此公差，而不按单位长度或面积判定。</translation>
    </message>
</context>
<context>
    <name>pmi_tangent_plane</name>
    <message>
        <source>The whole face is beyond this tolerance, and its tangent plane is not judged.</source>
        <translation>整个面超出此公差，而其贴切平面不作判定。</translation>
    </message>
</context>
<context>
    <name>pmi_thread</name>
    <message>
        <source>A thread needs a gauge.</source>
        <translation>螺纹需要用量规检验。</translation>
    </message>
</context>
<context>
    <name>pmi_unknown_kind</name>
    <message>
        <source>Partscope cannot judge this kind of requirement.</source>
        <translation>Partscope 无法判定此类要求。</translation>
    </message>
</context>
<context>
    <name>pmi_unknown_modifier</name>
    <message>
        <source>It has a modifier that Partscope cannot apply.</source>
        <translation>它带有 Partscope 无法应用的修饰符。</translation>
    </message>
</context>
<context>
    <name>pmi_unreadable</name>
    <message>
        <source>Its value cannot be read from the file.</source>
        <translation>无法从文件中读取它的值。</translation>
    </message>
</context>
<context>
    <name>point_count_differs</name>
    <message>
        <source>The file may be cut short: it declares %1 points and holds %2.</source>
        <translation>文件可能不完整：声明了 %1 个点，实际有 %2 个。</translation>
    </message>
</context>
<context>
    <name>point_expected</name>
    <message>
        <source>must be three numbers with commas between them, as x,y,z</source>
        <translation>必须是用逗号分隔的三个数，形如 x,y,z</translation>
    </message>
</context>
<context>
    <name>point_left_out</name>
    <message>
        <source>This point was left out.</source>
        <translation>此点已被排除。</translation>
    </message>
</context>
<context>
    <name>points_in_line</name>
    <message>
        <source>The three points lie in a line, so they give no circle or angle.</source>
        <translation>三点共线，无法确定圆或角度。</translation>
    </message>
</context>
<context>
    <name>poor_fit</name>
    <message>
        <source>The fit is poor: this may be another part, or the wrong pose.</source>
        <translation>拟合较差：可能是其他零件，或位姿有误。</translation>
    </message>
</context>
<context>
    <name>printing_aids_skipped</name>
    <message>
        <source>Modifiers, supports and support blockers were left out: %1.</source>
        <translation>已略去的修改器、支撑和支撑屏蔽体：%1。</translation>
    </message>
</context>
<context>
    <name>printing_failed</name>
    <message>
        <source>The sheet could not be printed.</source>
        <translation>无法打印摘要。</translation>
    </message>
</context>
<context>
    <name>project_all_does_not_suit</name>
    <message>
        <source>the project&apos;s field “%1” can be “all” only for a profile or a deviation</source>
        <translation>项目的字段“%1”只有在轮廓度或偏差中才能为“all”</translation>
    </message>
</context>
<context>
    <name>project_all_taken</name>
    <message>
        <source>the project&apos;s field “%1” cannot be defined: it is the whole surface</source>
        <translation>项目的字段“%1”不能自行定义：它表示整个表面</translation>
    </message>
</context>
<context>
    <name>project_bad_amount</name>
    <message>
        <source>the project&apos;s field “%1” must be from 0 to 1e9</source>
        <translation>项目的字段“%1”必须在 0 到 1e9 之间</translation>
    </message>
</context>
<context>
    <name>project_bad_appearance</name>
    <message>
        <source>the project&apos;s field “%1” must have a colour as #rrggbb, and an opacity above 0 and at most 1</source>
        <translation>项目的字段“%1”的颜色必须写作 #rrggbb，不透明度必须大于 0 且不超过 1</translation>
    </message>
</context>
<context>
    <name>project_bad_camera</name>
    <message>
        <source>the project&apos;s field “%1” must have an orientation of length 1, a distance above 0, a field of view from %2 to %3, near before far, and no length of 1e30 or more</source>
        <translation>项目的字段“%1”必须满足：朝向的长度为 1，距离大于 0，视场角在 %2 到 %3 之间，近平面在远平面之前，且所有长度小于 1e30</translation>
    </message>
</context>
<context>
    <name>project_bad_label</name>
    <message>
        <source>the project&apos;s field “%1” must have a label without spaces, dashes or brackets</source>
        <translation>项目的字段“%1”的标号不能含有空格、连字符或括号</translation>
    </message>
</context>
<context>
    <name>project_bad_placement</name>
    <message>
        <source>the project&apos;s field “%1” must have scales of a size from 1e-9 to 1e9, a translation within 1e15 and a rotation within 1e9</source>
        <translation>项目的字段“%1”必须满足：缩放的绝对值在 1e-9 到 1e9 之间，平移不超过 1e15，旋转不超过 1e9</translation>
    </message>
</context>
<context>
    <name>project_box_inverted</name>
    <message>
        <source>the project&apos;s field “%1” must not be above “max” on any axis</source>
        <translation>项目的字段“%1”在任何轴上都不得大于“max”</translation>
    </message>
</context>
<context>
    <name>project_damaged</name>
    <message>
        <source>this is not a project, or it is damaged (%1, at byte %2)</source>
        <translation>这不是项目文件，或文件已损坏（%1，位于第 %2 字节）</translation>
    </message>
</context>
<context>
    <name>project_feature_form</name>
    <message>
        <source>the project&apos;s field “%1” must have one of “at”, “between” and “targets”</source>
        <translation>项目的字段“%1”必须含有“at”、“between”和“targets”之一</translation>
    </message>
</context>
<context>
    <name>project_file_too_large</name>
    <message>
        <source>a project cannot be larger than 256 MB</source>
        <translation>项目不能大于 256 MB</translation>
    </message>
</context>
<context>
    <name>project_has_units</name>
    <message>
        <source>a project keeps the unit of each model; change it there</source>
        <translation>项目保存了每个模型的单位；请在项目中更改</translation>
    </message>
</context>
<context>
    <name>project_key_case</name>
    <message>
        <source>the project&apos;s field “%1” is not known; write “%2”</source>
        <translation>项目的字段“%1”无法识别；请写作“%2”</translation>
    </message>
</context>
<context>
    <name>project_key_does_not_suit</name>
    <message>
        <source>the project&apos;s field “%1” does not apply to a check of type “%2”</source>
        <translation>项目的字段“%1”不适用于“%2”类型的检测项</translation>
    </message>
</context>
<context>
    <name>project_key_not_a_part</name>
    <message>
        <source>the project&apos;s field “%1” must have parts such as “/bolt” as its keys, not “%2”</source>
        <translation>项目的字段“%1”必须以零件（如“/bolt”）为键，而不是“%2”</translation>
    </message>
</context>
<context>
    <name>project_key_not_an_id</name>
    <message>
        <source>the project&apos;s field “%1” must have model ids as its keys, not “%2”</source>
        <translation>项目的字段“%1”必须以模型的 id 为键，而不是“%2”</translation>
    </message>
</context>
<context>
    <name>project_limits_crossed</name>
    <message>
        <source>the project&apos;s field “%1” must not be above “upper”</source>
        <translation>项目的字段“%1”不得大于“upper”</translation>
    </message>
</context>
<context>
    <name>project_limits_on_note</name>
    <message>
        <source>the project&apos;s field “%1” is a note, which cannot have limits</source>
        <translation>项目的字段“%1”是注释，不能带有极限值</translation>
    </message>
</context>
<context>
    <name>project_limits_twice</name>
    <message>
        <source>the project&apos;s field “%1” cannot stand beside “lower” or “upper”</source>
        <translation>项目的字段“%1”不能与“lower”或“upper”同时出现</translation>
    </message>
</context>
<context>
    <name>project_list_length</name>
    <message>
        <source>the project&apos;s field “%1” must have %2 items</source>
        <translation>项目的字段“%1”必须有 %2 项</translation>
    </message>
    <message>
        <source>the project&apos;s field “%1” must have %2 to %3 items</source>
        <translation>项目的字段“%1”必须有 %2 到 %3 项</translation>
    </message>
</context>
<context>
    <name>project_missing_key</name>
    <message>
        <source>the project&apos;s field “%1” is missing</source>
        <translation>项目的字段“%1”缺失</translation>
    </message>
</context>
<context>
    <name>project_model_removed</name>
    <message>
        <source>the project&apos;s field “%1” must not hold the empty key, which is the whole model</source>
        <translation>项目的字段“%1”不得包含空键，空键表示整个模型</translation>
    </message>
</context>
<context>
    <name>project_negative</name>
    <message>
        <source>the project&apos;s field “%1” must not be negative</source>
        <translation>项目的字段“%1”不得为负数</translation>
    </message>
</context>
<context>
    <name>project_negative_radius</name>
    <message>
        <source>the project&apos;s field “%1” must not have a negative radius</source>
        <translation>项目的字段“%1”的半径不得为负数</translation>
    </message>
</context>
<context>
    <name>project_no_such_datum</name>
    <message>
        <source>the project&apos;s field “%1” names “%2”, which is not one of the plan&apos;s datums, written A, B(M) or A-B</source>
        <translation>项目的字段“%1”指定的“%2”不是检测方案的基准（写作 A、B(M) 或 A-B）</translation>
    </message>
</context>
<context>
    <name>project_no_such_feature</name>
    <message>
        <source>the project&apos;s field “%1” names “%2”, which is not one of the plan&apos;s features</source>
        <translation>项目的字段“%1”指定的“%2”不是检测方案的要素</translation>
    </message>
</context>
<context>
    <name>project_no_such_model</name>
    <message>
        <source>the project&apos;s field “%1” must be the id of one of its models</source>
        <translation>项目的字段“%1”必须是项目中某个模型的 id</translation>
    </message>
</context>
<context>
    <name>project_no_upper_segment</name>
    <message>
        <source>the project&apos;s field “%1” must be the name of an earlier check of its type, and not “%2”</source>
        <translation>项目的字段“%1”必须是之前某个同类检测项的名称，而不是“%2”</translation>
    </message>
</context>
<context>
    <name>project_not_a_flag</name>
    <message>
        <source>the project&apos;s field “%1” must be true or false</source>
        <translation>项目的字段“%1”必须为 true 或 false</translation>
    </message>
</context>
<context>
    <name>project_not_a_list</name>
    <message>
        <source>the project&apos;s field “%1” must be a list</source>
        <translation>项目的字段“%1”必须是列表</translation>
    </message>
</context>
<context>
    <name>project_not_a_number</name>
    <message>
        <source>the project&apos;s field “%1” must be a number, without quotes</source>
        <translation>项目的字段“%1”必须是不带引号的数</translation>
    </message>
</context>
<context>
    <name>project_not_an_id</name>
    <message>
        <source>the project&apos;s field “%1” must be a whole number from %2 to %3</source>
        <translation>项目的字段“%1”必须是 %2 到 %3 之间的整数</translation>
    </message>
</context>
<context>
    <name>project_not_an_object</name>
    <message>
        <source>the project&apos;s field “%1” must be an object</source>
        <translation>项目的字段“%1”必须是对象</translation>
    </message>
</context>
<context>
    <name>project_not_text</name>
    <message>
        <source>the project&apos;s field “%1” must be text</source>
        <translation>项目的字段“%1”必须是文本</translation>
    </message>
</context>
<context>
    <name>project_note_as_check</name>
    <message>
        <source>the project&apos;s field “%1” cannot be “note”</source>
        <translation>项目的字段“%1”不能为“note”</translation>
    </message>
</context>
<context>
    <name>project_odd_width</name>
    <message>
        <source>the project&apos;s field “%1” must have two faces for each width</source>
        <translation>项目的字段“%1”中，每个宽度必须有两个面</translation>
    </message>
</context>
<context>
    <name>project_out_of_range</name>
    <message>
        <source>the project&apos;s field “%1” must be from %2 to %3</source>
        <translation>项目的字段“%1”必须在 %2 到 %3 之间</translation>
    </message>
</context>
<context>
    <name>project_repeated_id</name>
    <message>
        <source>the project&apos;s field “%1” must differ from the ids before it</source>
        <translation>项目的字段“%1”不得与前面的 id 重复</translation>
    </message>
</context>
<context>
    <name>project_repeated_key</name>
    <message>
        <source>the project has the key “%1” twice in one object, on line %2</source>
        <translation>项目的第 %2 行中，键“%1”在同一对象里出现了两次</translation>
    </message>
</context>
<context>
    <name>project_same_model</name>
    <message>
        <source>the project&apos;s field “%1” must be another model than “nominal”</source>
        <translation>项目的字段“%1”不得与“nominal”是同一个模型</translation>
    </message>
</context>
<context>
    <name>project_too_large</name>
    <message>
        <source>the project&apos;s field “%1” must be less than 1e30</source>
        <translation>项目的字段“%1”必须小于 1e30</translation>
    </message>
</context>
<context>
    <name>project_too_new</name>
    <message>
        <source>this project was saved by a newer Partscope (format %1; this one knows format %2) and has been left untouched</source>
        <translation>此项目由更新版本的 Partscope 保存（格式 %1；本版本支持格式 %2），文件未作改动</translation>
    </message>
</context>
<context>
    <name>project_unknown_fit</name>
    <message>
        <source>the project&apos;s field “%1” must be an ISO 286 class, such as H7, that exists at its size, and not “%2”</source>
        <translation>项目的字段“%1”必须是在该尺寸下存在的 ISO 286 公差带代号（如 H7），而不是“%2”</translation>
    </message>
</context>
<context>
    <name>project_unknown_key</name>
    <message>
        <source>the project&apos;s field “%1” is not known</source>
        <translation>项目的字段“%1”无法识别</translation>
    </message>
</context>
<context>
    <name>project_unknown_name</name>
    <message>
        <source>the project&apos;s field “%1” must be one of: %2</source>
        <translation>项目的字段“%1”必须是以下之一：%2</translation>
    </message>
</context>
<context>
    <name>project_zero_normal</name>
    <message>
        <source>the project&apos;s field “%1” must not be zero</source>
        <translation>项目的字段“%1”不得为零</translation>
    </message>
</context>
<context>
    <name>reference_left_out</name>
    <message>
        <source>Reference geometry (hidden bodies, loose faces and curves) is left out: %1.</source>
        <translation>未计入的参考几何（隐藏的实体、游离面和曲线）：%1。</translation>
    </message>
</context>
<context>
    <name>reference_lost</name>
    <message>
        <source>Reference %1 is lost, or is not a face of the nominal that can be aligned on.</source>
        <translation>参照 %1 已丢失，或不是名义模型上可用于对齐的面。</translation>
    </message>
</context>
<context>
    <name>report_form</name>
    <message>
        <source>a report&apos;s name must end in .html, .pdf, .csv, .xlsx, .qif, .dfq or .ply</source>
        <translation>报告的文件名必须以 .html、.pdf、.csv、.xlsx、.qif、.dfq 或 .ply 结尾</translation>
    </message>
</context>
<context>
    <name>report_needs_two_models</name>
    <message>
        <source>a report needs one model on each side; for a project, use “check”</source>
        <translation>报告要求两边各只有一个模型；对于项目，请使用“check”</translation>
    </message>
</context>
<context>
    <name>report_replaces_source</name>
    <message>
        <source>the report would replace a file that it is made from</source>
        <translation>报告会覆盖生成它所用的文件</translation>
    </message>
</context>
<context>
    <name>revision_ends_waiver</name>
    <message>
        <source>The new revision changes “%1”, so its waiver or edit has ended.</source>
        <translation>新版本更改了“%1”，因此其让步或修改已失效。</translation>
    </message>
</context>
<context>
    <name>rim_missed</name>
    <message>
        <source>The scan ends far inside an edge of the sheet: it missed that edge, or the part is short.</source>
        <translation>扫描在远离板材边缘处就已结束：可能漏扫了该边缘，也可能是零件偏短。</translation>
    </message>
</context>
<context>
    <name>rough_nominal</name>
    <message>
        <source>Some of the nominal&apos;s exact shape could only be followed to within %1 mm.</source>
        <translation>名义模型的部分精确形状只能逼近到 %1 mm 以内。</translation>
    </message>
</context>
<context>
    <name>rows_skipped</name>
    <message>
        <source>Lines that hold no point were skipped: %1. The first is line %2.</source>
        <translation>已跳过不含点的行：%1。第一处在第 %2 行。</translation>
    </message>
</context>
<context>
    <name>same_feature</name>
    <message>
        <source>The same feature was picked twice.</source>
        <translation>同一特征被选取了两次。</translation>
    </message>
</context>
<context>
    <name>scan_repeated</name>
    <message>
        <source>the same scan is in the lot more than once</source>
        <translation>同一扫描在该批次中出现了多次</translation>
    </message>
</context>
<context>
    <name>section_on_triangles</name>
    <message>
        <source>Where the plane cuts a freeform face or grazes a curved one, the outline follows the triangles.</source>
        <translation>在平面切过自由曲面或擦过曲面的地方，轮廓沿三角面计算。</translation>
    </message>
</context>
<context>
    <name>sections_not_exported</name>
    <message>
        <source>Sections are not exported: the parts are written whole.</source>
        <translation>剖面不会导出：零件按完整形状写出。</translation>
    </message>
</context>
<context>
    <name>series_report_form</name>
    <message>
        <source>the name of a report on several parts must end in .html, .pdf, .csv, .xlsx, .qif or .dfq</source>
        <translation>多个零件的报告，其文件名必须以 .html、.pdf、.csv、.xlsx、.qif 或 .dfq 结尾</translation>
    </message>
</context>
<context>
    <name>shape_not_determined</name>
    <message>
        <source>the points do not determine that shape: they are too few, in a line, or flat</source>
        <translation>这些点无法确定该形状：点太少、共线或共面</translation>
    </message>
</context>
<context>
    <name>short_arc</name>
    <message>
        <source>The points go only %1° round the feature.</source>
        <translation>点仅环绕此特征 %1°。</translation>
    </message>
</context>
<context>
    <name>short_faces</name>
    <message>
        <source>Faces with fewer than three corners were skipped: %1.</source>
        <translation>已跳过顶点少于三个的面：%1。</translation>
    </message>
</context>
<context>
    <name>side_in_doubt</name>
    <message>
        <source>The scan has no normals, and fits either side of the sheet. Give it normals, place it first, or say which side was scanned.</source>
        <translation>扫描没有法线，且与板材的两面都能拟合。请提供法线、先摆放好，或指明扫描的是哪一面。</translation>
    </message>
</context>
<context>
    <name>size_expected</name>
    <message>
        <source>must be two whole numbers above zero, as WxH</source>
        <translation>必须是两个大于零的整数，形如 WxH</translation>
    </message>
</context>
<context>
    <name>size_on_triangles</name>
    <message>
        <source>Turned or stretched like this, a curved CAD part is measured on its triangles, so its size or area is approximate.</source>
        <translation>经过这样的旋转或拉伸后，曲面 CAD 零件按其三角面测量，因此尺寸或面积为近似值。</translation>
    </message>
</context>
<context>
    <name>sizes_differ</name>
    <message>
        <source>The faces of one size check must have one size.</source>
        <translation>同一尺寸检测项的各个面必须尺寸相同。</translation>
    </message>
</context>
<context>
    <name>some_without_density</name>
    <message>
        <source>Some parts have no material, so there is no mass.</source>
        <translation>部分零件没有材料，因此没有质量。</translation>
    </message>
</context>
<context>
    <name>step_triangles_unread</name>
    <message>
        <source>Bodies that are only triangles and belong to no part were skipped: %1.</source>
        <translation>已跳过仅由三角形构成且不属于任何零件的实体：%1。</translation>
    </message>
</context>
<context>
    <name>still_loading</name>
    <message>
        <source>The model is still loading.</source>
        <translation>模型仍在加载。</translation>
    </message>
</context>
<context>
    <name>stl_written_as_text</name>
    <message>
        <source>The model lies far from zero, so the STL file was written as text to keep its digits.</source>
        <translation>模型远离原点，因此 STL 文件以文本形式写入以保留精度。</translation>
    </message>
</context>
<context>
    <name>stored_text</name>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
</context>
<context>
    <name>stretched_left_out</name>
    <message>
        <source>Parts that are stretched unevenly were left out.</source>
        <translation>未包含非等比例拉伸的零件。</translation>
    </message>
</context>
<context>
    <name>summary_form</name>
    <message>
        <source>a summary&apos;s name must end in .html or .pdf</source>
        <translation>摘要的文件名必须以 .html 或 .pdf 结尾</translation>
    </message>
</context>
<context>
    <name>surface_barely_covered</name>
    <message>
        <source>The points cover only %1% of the surface, and %2% is needed.</source>
        <translation>点只覆盖了表面的 %1%，而需要 %2%。</translation>
    </message>
</context>
<context>
    <name>system_error</name>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
</context>
<context>
    <name>tapered_holes</name>
    <message>
        <source>Tapered holes, which are not listed: %1</source>
        <translation>未列出的锥孔：%1</translation>
    </message>
</context>
<context>
    <name>textures</name>
    <message>
        <source>textures</source>
        <translation>纹理</translation>
    </message>
</context>
<context>
    <name>textures_not_exported</name>
    <message>
        <source>Textures are not exported to %1.</source>
        <translation>纹理不会导出到 %1。</translation>
    </message>
</context>
<context>
    <name>thickness_on_triangles</name>
    <message>
        <source>Freeform CAD faces were measured on their triangles.</source>
        <translation>自由曲面的 CAD 面按其三角面测量。</translation>
    </message>
</context>
<context>
    <name>too_far_from_zero</name>
    <message>
        <source>The model lies so far from zero that reading this format would round its coordinates by up to %1. Move it to zero, or export it as STEP or OBJ.</source>
        <translation>模型离原点太远，按此格式读取会使坐标产生最多 %1 的舍入。请将其移到原点，或导出为 STEP 或 OBJ。</translation>
    </message>
</context>
<context>
    <name>too_few_points</name>
    <message>
        <source>Too few points lie on a face: %1 of the %2 needed.</source>
        <translation>某个面上的点太少：需要 %2 个，只有 %1 个。</translation>
    </message>
</context>
<context>
    <name>too_few_to_align</name>
    <message>
        <source>There are too few points to align.</source>
        <translation>点太少，无法对齐。</translation>
    </message>
</context>
<context>
    <name>too_large_for_format</name>
    <message>
        <source>The model is too large for this format.</source>
        <translation>模型对此格式来说过大。</translation>
    </message>
</context>
<context>
    <name>too_many_parts</name>
    <message>
        <source>The model has more than %1 parts.</source>
        <translation>模型的零件超过 %1 个。</translation>
    </message>
</context>
<context>
    <name>too_many_points</name>
    <message>
        <source>The model has more than %1 points.</source>
        <translation>模型的点超过 %1 个。</translation>
    </message>
</context>
<context>
    <name>too_many_triangles</name>
    <message>
        <source>The model has more than %1 triangles.</source>
        <translation>模型的三角面超过 %1 个。</translation>
    </message>
</context>
<context>
    <name>too_many_vertices</name>
    <message>
        <source>The model&apos;s instances add up to more than %1 vertices.</source>
        <translation>模型各实例的顶点总数超过 %1 个。</translation>
    </message>
</context>
<context>
    <name>too_noisy</name>
    <message>
        <source>The scan is too noisy for this tolerance: the value is uncertain by %1.</source>
        <translation>对于此公差，扫描的噪声过大：数值的不确定度为 %1。</translation>
    </message>
</context>
<context>
    <name>triangle_count_differs</name>
    <message>
        <source>The file is cut short or is not an STL file: it declares %1 triangles and holds %2.</source>
        <translation>文件不完整或不是 STL 文件：声明了 %1 个三角面，实际有 %2 个。</translation>
    </message>
</context>
<context>
    <name>two_points_at_most</name>
    <message>
        <source>must be one of at most two points</source>
        <translation>最多只能给出两个点</translation>
    </message>
</context>
<context>
    <name>unexpected</name>
    <message>
        <source>Something went wrong: %1</source>
        <translation>出现了问题：%1</translation>
    </message>
</context>
<context>
    <name>unknown_crs_unit</name>
    <message>
        <source>The file names a coordinate system whose unit is not known. It is probably metres or feet: set the unit before measuring.</source>
        <translation>文件所用坐标系的单位未知，很可能是米或英尺：请在测量前设置单位。</translation>
    </message>
</context>
<context>
    <name>unknown_export_format</name>
    <message>
        <source>The name must end in one of: %1.</source>
        <translation>名称必须以下列之一结尾：%1。</translation>
    </message>
</context>
<context>
    <name>unknown_format</name>
    <message>
        <source>The file is not in a supported format.</source>
        <translation>不支持此文件的格式。</translation>
    </message>
</context>
<context>
    <name>unknown_header_unit</name>
    <message>
        <source>&quot;%1&quot; in the header is not a known unit, so the file is taken to have none.</source>
        <translation>表头中的“%1”不是已知单位，因此视为文件未声明单位。</translation>
    </message>
</context>
<context>
    <name>unknown_image_format</name>
    <message>
        <source>an image&apos;s name must end in .png, .jpg or the like</source>
        <translation>图像名称必须以 .png、.jpg 等结尾</translation>
    </message>
</context>
<context>
    <name>unknown_section_format</name>
    <message>
        <source>a section&apos;s name must end in .svg or .dxf</source>
        <translation>截面文件的名称必须以 .svg 或 .dxf 结尾</translation>
    </message>
</context>
<context>
    <name>unknown_statements</name>
    <message>
        <source>Unknown statements were skipped: %1.</source>
        <translation>已跳过未知语句：%1。</translation>
    </message>
</context>
<context>
    <name>unmeshed_faces</name>
    <message>
        <source>Faces that are missing because they cannot be meshed: %1</source>
        <translation>因无法网格化而缺失的面：%1</translation>
    </message>
</context>
<context>
    <name>unread_annotations</name>
    <message>
        <source>Annotations that cannot be read: %1.</source>
        <translation>无法读取的标注：%1。</translation>
    </message>
</context>
<context>
    <name>unread_faces</name>
    <message>
        <source>Faces that are missing because they cannot be read: %1</source>
        <translation>因无法读取而缺失的面：%1</translation>
    </message>
</context>
<context>
    <name>unreadable_references</name>
    <message>
        <source>Referenced files that cannot be read: %1</source>
        <translation>无法读取的引用文件：%1</translation>
    </message>
</context>
<context>
    <name>unsupported</name>
    <message>
        <source>&quot;%1&quot; is not supported.</source>
        <translation>不支持“%1”。</translation>
    </message>
</context>
<context>
    <name>viewpoints_not_exported</name>
    <message>
        <source>Viewpoints are not exported: %1.</source>
        <translation>未导出的视点：%1。</translation>
    </message>
</context>
<context>
    <name>web_page</name>
    <message>
        <source>This is a web page, not a 3D model. The download may have needed a sign-in.</source>
        <translation>这是网页，不是三维模型。下载时可能需要先登录。</translation>
    </message>
</context>
<context>
    <name>withheld_skipped</name>
    <message>
        <source>Points that the file marks as withheld were skipped: %1.</source>
        <translation>已跳过文件标记为弃用的点：%1。</translation>
    </message>
</context>
<context>
    <name>would_replace_source</name>
    <message>
        <source>this would replace a source file; choose another name, or add --force</source>
        <translation>这会替换源文件；请换一个名称，或加上 --force</translation>
    </message>
    <message>
        <source>this would replace one of the model&apos;s own files; choose another name</source>
        <translation>这会替换模型自身的文件；请换一个名称</translation>
    </message>
</context>
<context>
    <name>wrong_ending</name>
    <message>
        <source>the name must end in .%1</source>
        <translation>文件名必须以 .%1 结尾</translation>
    </message>
</context>
</TS>
