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
        <source>Default: shaded</source>
        <translation>默认：shaded</translation>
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
        <source>The direction of the picture's top</source>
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
        <source>Print a file's size, counts, area and volume</source>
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
        <source>expected %1, not “%2”</source>
        <translation>应为 %1，而不是“%2”</translation>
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
        <source>The plane's normal; not zero</source>
        <translation>平面的法向；不能为零</translation>
    </message>
    <message>
        <source>A drawing of the cut to write</source>
        <translation>要写入的截面图</translation>
    </message>
    <message>
        <source>Fit a shape to a file's points</source>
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
        <source>expected one or two points as x,y,z</source>
        <translation>应为一个或两个 x,y,z 形式的点</translation>
    </message>
    <message>
        <source>List the cylindrical holes</source>
        <translation>列出圆柱孔</translation>
    </message>
    <message>
        <source>Find the thinnest wall</source>
        <translation>查找最薄的壁</translation>
    </message>
    <message>
        <source>Fail if a wall is thinner than this</source>
        <translation>壁厚小于此值则不通过</translation>
    </message>
</context>
<context>
    <name>Convert</name>
    <message>
        <source>this would replace a source file; choose another name, or add --force</source>
        <translation>这会替换源文件；请换一个名称，或加上 --force</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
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
        <source>%1 already exists. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>This cannot be written as %1. Choose from: %2</source>
        <translation>无法写为 %1。请选择：%2</translation>
    </message>
</context>
<context>
    <name>Docks</name>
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
</context>
<context>
    <name>EditActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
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
        <source>Cancel, or Select &amp;Nothing</source>
        <translation>取消，或清除选择(&amp;N)</translation>
    </message>
    <message>
        <source>Restore D&amp;eleted Parts</source>
        <translation>恢复已删除的零件(&amp;E)</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>The name must end in one of: %1.</source>
        <translation>名称必须以下列之一结尾：%1。</translation>
    </message>
    <message>
        <source>There is nothing to export.</source>
        <translation>没有可导出的内容。</translation>
    </message>
    <message>
        <source>Point clouds were left out: %1 cannot hold them beside surfaces.</source>
        <translation>未包含点云：%1 不能同时保存点云和曲面。</translation>
    </message>
    <message>
        <source>%1 cannot hold point clouds. Export them to PLY.</source>
        <translation>%1 不能保存点云。请导出为 PLY。</translation>
    </message>
    <message>
        <source>Colours are not exported to %1.</source>
        <translation>颜色不会导出到 %1。</translation>
    </message>
    <message>
        <source>Textures are not exported to %1.</source>
        <translation>纹理不会导出到 %1。</translation>
    </message>
    <message>
        <source>The model is too large for this format.</source>
        <translation>模型对此格式来说过大。</translation>
    </message>
    <message>
        <source>There is not enough memory to write the file.</source>
        <translation>内存不足，无法写入文件。</translation>
    </message>
    <message>
        <source>This is not a regular file.</source>
        <translation>这不是普通文件。</translation>
    </message>
    <message>
        <source>3MF allows no triangle with two corners at one point. Left out: %1.</source>
        <translation>3MF 不允许三角面的两个顶点重合。已略去：%1。</translation>
    </message>
    <message>
        <source>The model lies far from zero, so the STL file was written as text to keep its digits.</source>
        <translation>模型远离原点，因此 STL 文件以文本形式写入以保留精度。</translation>
    </message>
    <message>
        <source>this would replace one of the model's own files; choose another name</source>
        <translation>这会替换模型自身的文件；请换一个名称</translation>
    </message>
</context>
<context>
    <name>Exports</name>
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
</context>
<context>
    <name>Figures</name>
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
        <source>Turned or stretched like this, a curved CAD part is measured on its triangles, so its size or area is approximate.</source>
        <translation>经过这样的旋转或拉伸后，曲面 CAD 零件按其三角面测量，因此尺寸或面积为近似值。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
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
        <source>Area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>体积</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>零件</translation>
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
        <source>Points</source>
        <translation>点</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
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
</context>
<context>
    <name>Gpu</name>
    <message>
        <source>An image can be at most %1 pixels wide and high.</source>
        <translation>图像的宽和高最多为 %1 像素。</translation>
    </message>
    <message>
        <source>There is not enough graphics memory to draw this.</source>
        <translation>显存不足，无法绘制。</translation>
    </message>
    <message>
        <source>The graphics driver failed (Vulkan error %1).</source>
        <translation>图形驱动程序出错（Vulkan 错误 %1）。</translation>
    </message>
    <message>
        <source>Partscope draws with Vulkan and found no usable Vulkan device. Install your graphics card's Vulkan driver, or Mesa's, which also works without a graphics card. On Debian and Ubuntu:</source>
        <translation>Partscope 使用 Vulkan 绘图，但未找到可用的 Vulkan 设备。请安装显卡的 Vulkan 驱动，或安装无需显卡也能工作的 Mesa 驱动。在 Debian 和 Ubuntu 上：</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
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
        <source>Mouse</source>
        <translation>鼠标</translation>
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
        <source>Left drag</source>
        <translation>左键拖动</translation>
    </message>
    <message>
        <source>Rotate about the centre of the view</source>
        <translation>绕视图中心旋转</translation>
    </message>
    <message>
        <source>Right drag</source>
        <translation>右键拖动</translation>
    </message>
    <message>
        <source>Rotate about the point under the cursor</source>
        <translation>绕光标下的点旋转</translation>
    </message>
    <message>
        <source>Middle drag</source>
        <translation>中键拖动</translation>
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
        <source>Keyboard</source>
        <translation>键盘</translation>
    </message>
    <message>
        <source>Mouse and Keys</source>
        <translation>鼠标和按键</translation>
    </message>
    <message>
        <source>About Partscope</source>
        <translation>关于 Partscope</translation>
    </message>
    <message>
        <source>Inspect 3D parts. Free software under the MIT licence.</source>
        <translation>检查三维零件。本软件是采用 MIT 许可证的自由软件。</translation>
    </message>
</context>
<context>
    <name>Image</name>
    <message>
        <source>an image's name must end in .png, .jpg or the like</source>
        <translation>图像名称必须以 .png、.jpg 等结尾</translation>
    </message>
</context>
<context>
    <name>ImportText</name>
    <message>
        <source>A face refers to a vertex that does not exist.</source>
        <translation>有一个面引用了不存在的顶点。</translation>
    </message>
    <message>
        <source>It needs the glTF extension %1, which is not supported.</source>
        <translation>文件需要 glTF 扩展 %1，目前不支持。</translation>
    </message>
    <message>
        <source>Faces that are missing because they cannot be meshed: %1</source>
        <translation>因无法网格化而缺失的面：%1</translation>
    </message>
    <message>
        <source>The archive expands to far more than a model of its size does.</source>
        <translation>压缩包解压后远大于同等大小的正常模型。</translation>
    </message>
    <message>
        <source>The archive is damaged or cut short.</source>
        <translation>压缩包已损坏或不完整。</translation>
    </message>
    <message>
        <source>The archive holds no STEP file.</source>
        <translation>压缩包中没有 STEP 文件。</translation>
    </message>
    <message>
        <source>The file has fewer lines than it declares, so parts may be missing.</source>
        <translation>文件的行数少于其声明的行数，可能缺少零件。</translation>
    </message>
    <message>
        <source>Referenced files that cannot be read: %1</source>
        <translation>无法读取的引用文件：%1</translation>
    </message>
    <message>
        <source>Geometry that the STEP file holds only as triangles is not read.</source>
        <translation>STEP 文件中仅以三角面保存的几何体未被读取。</translation>
    </message>
    <message>
        <source>The file is damaged or not supported (%1).</source>
        <translation>文件已损坏或不受支持（%1）。</translation>
    </message>
    <message>
        <source>Some of the file could not be read (%1).</source>
        <translation>文件的部分内容无法读取（%1）。</translation>
    </message>
    <message>
        <source>Lines and curves that are not shown: %1</source>
        <translation>未显示的直线和曲线：%1</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>文件不完整。</translation>
    </message>
    <message>
        <source>The assembly has too many parts or levels.</source>
        <translation>装配体的零件或层级过多。</translation>
    </message>
    <message>
        <source>An assembly contains itself.</source>
        <translation>有一个装配体包含了自身。</translation>
    </message>
    <message>
        <source>Reading it needs more memory than a file of its size is allowed.</source>
        <translation>读取所需的内存超过了此大小的文件所允许的上限。</translation>
    </message>
    <message>
        <source>The importer gave an answer that makes no sense.</source>
        <translation>导入程序返回了无效的结果。</translation>
    </message>
    <message>
        <source>It is not a regular file that can be read.</source>
        <translation>这不是可读取的普通文件。</translation>
    </message>
    <message>
        <source>It is not a valid %1 file.</source>
        <translation>这不是有效的 %1 文件。</translation>
    </message>
    <message>
        <source>Faces that are missing because they cannot be read: %1</source>
        <translation>因无法读取而缺失的面：%1</translation>
    </message>
    <message>
        <source>Textures that cannot be read: %1</source>
        <translation>无法读取的纹理：%1</translation>
    </message>
    <message>
        <source>The importer %1 cannot be started.</source>
        <translation>无法启动导入程序 %1。</translation>
    </message>
    <message>
        <source>The importer made no progress for %1 seconds and was stopped.</source>
        <translation>导入程序 %1 秒内没有进展，已被停止。</translation>
    </message>
    <message>
        <source>The importer crashed on this file.</source>
        <translation>导入程序在读取此文件时崩溃。</translation>
    </message>
    <message>
        <source>No surfaces or points were found in it.</source>
        <translation>其中没有找到曲面或点。</translation>
    </message>
    <message>
        <source>The importer lists a part that it did not read.</source>
        <translation>导入程序列出了一个它未能读取的零件。</translation>
    </message>
    <message>
        <source>Blocks that are rotated, scaled, nested or in arrays cannot be placed correctly. Explode the blocks, or export as STEP or STL.</source>
        <translation>经过旋转、缩放、嵌套或阵列的块无法正确放置。请分解这些块，或导出为 STEP 或 STL。</translation>
    </message>
    <message>
        <source>These DXF entities cannot be read: %1. Export them as STEP or STL.</source>
        <translation>无法读取以下 DXF 图元：%1。请将其导出为 STEP 或 STL。</translation>
    </message>
    <message>
        <source>Angles in another unit than radians are not supported.</source>
        <translation>不支持弧度以外的角度单位。</translation>
    </message>
    <message>
        <source>The model lies so far from zero that reading this format would round its coordinates by up to %1. Move it to zero, or export it as STEP or OBJ.</source>
        <translation>模型离原点太远，按此格式读取会使坐标产生最多 %1 的舍入。请将其移到原点，或导出为 STEP 或 OBJ。</translation>
    </message>
    <message>
        <source>Coordinates far from zero were rounded by up to %1.</source>
        <translation>远离原点的坐标产生了最多 %1 的舍入。</translation>
    </message>
</context>
<context>
    <name>Info</name>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>not declared; taken as %1</source>
        <translation>未声明；按 %1 处理</translation>
    </message>
</context>
<context>
    <name>Inspect</name>
    <message>
        <source>this needs a surface, and there are only points or nothing at all</source>
        <translation>此操作需要曲面，而文件中只有点或没有任何内容</translation>
    </message>
    <message>
        <source>Point clouds were left out.</source>
        <translation>未包含点云。</translation>
    </message>
    <message>
        <source>point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>圆</translation>
    </message>
    <message>
        <source>plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>cylinder</source>
        <translation>圆柱</translation>
    </message>
    <message>
        <source>cone</source>
        <translation>圆锥</translation>
    </message>
    <message>
        <source>sphere</source>
        <translation>球</translation>
    </message>
    <message>
        <source>surface</source>
        <translation>曲面</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>直径</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>RMS distance</source>
        <translation>均方根距离</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>孔</translation>
    </message>
    <message>
        <source>Boundary edges</source>
        <translation>边界边</translation>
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
        <source>Closed</source>
        <translation>封闭</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>壳体</translation>
    </message>
    <message>
        <source>Where the plane cuts a freeform face or grazes a curved one, the outline follows the triangles.</source>
        <translation>在平面切过自由曲面或擦过曲面的地方，轮廓沿三角面计算。</translation>
    </message>
    <message>
        <source>The cut is open, so it has no area.</source>
        <translation>截面不封闭，因此没有面积。</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>环</translation>
    </message>
    <message>
        <source>Perimeter</source>
        <translation>周长</translation>
    </message>
    <message>
        <source>the surface nearest to that point is not of that shape</source>
        <translation>离该点最近的表面不是这种形状</translation>
    </message>
    <message>
        <source>the points do not determine that shape: they are too few, in a line, or flat</source>
        <translation>这些点无法确定该形状：点太少、共线或共面</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Form error</source>
        <translation>形状误差</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>The distance is to the facets of a curved feature.</source>
        <translation>该距离量到曲面特征的小平面。</translation>
    </message>
    <message>
        <source>Parts that are stretched unevenly were left out.</source>
        <translation>未包含非等比例拉伸的零件。</translation>
    </message>
    <message>
        <source>The surface does not enclose a solid, so holes may be missed.</source>
        <translation>表面未围成实体，因此可能漏掉一些孔。</translation>
    </message>
    <message>
        <source>⌀%1 through, %2 long, at %3 along %4</source>
        <translation>⌀%1 通孔，长 %2，位于 %3，方向 %4</translation>
    </message>
    <message>
        <source>⌀%1 blind, %2 deep, at %3 along %4</source>
        <translation>⌀%1 盲孔，深 %2，位于 %3，方向 %4</translation>
    </message>
    <message>
        <source>a surface that does not enclose a solid has no thickness; `partscope health` says why</source>
        <translation>未围成实体的表面没有厚度；`partscope health` 会说明原因</translation>
    </message>
    <message>
        <source>No two faces lie opposite each other, so there is no wall to measure.</source>
        <translation>没有两个相对的面，因此没有可测量的壁。</translation>
    </message>
    <message>
        <source>Freeform or stretched CAD faces were measured on their triangles.</source>
        <translation>自由曲面或经过拉伸的 CAD 面按其三角面测量。</translation>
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
    <name>Menus</name>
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
        <source>&amp;Up Axis</source>
        <translation>向上轴(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Navigation</source>
        <translation>导航方式(&amp;N)</translation>
    </message>
    <message>
        <source>Language (语言)</source>
        <translation>语言 (Language)</translation>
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
</context>
<context>
    <name>Open</name>
    <message>
        <source>there is not enough memory for this model</source>
        <translation>内存不足，无法处理此模型</translation>
    </message>
</context>
<context>
    <name>Output</name>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
</context>
<context>
    <name>Panels</name>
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
</context>
<context>
    <name>Project</name>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>a project cannot be larger than 256 MB</source>
        <translation>项目不能大于 256 MB</translation>
    </message>
    <message>
        <source>this is not a project, or it is damaged (%1, at byte %2)</source>
        <translation>这不是项目文件，或文件已损坏（%1，位于第 %2 字节）</translation>
    </message>
    <message>
        <source>this project was saved by a newer Partscope (format %1; this one knows format %2) and has been left untouched</source>
        <translation>此项目由更新版本的 Partscope 保存（格式 %1；本版本支持格式 %2），文件未作改动</translation>
    </message>
    <message>
        <source>the project's field “%1” is missing or not valid</source>
        <translation>项目的字段“%1”缺失或无效</translation>
    </message>
</context>
<context>
    <name>Read</name>
    <message>
        <source>Compressed LAS (LAZ) is not supported. Unpack it to LAS, for example with laszip.</source>
        <translation>不支持压缩的 LAS（LAZ）。请先解压为 LAS，例如使用 laszip。</translation>
    </message>
    <message>
        <source>X and Y are degrees of longitude and latitude, so lengths are not true.</source>
        <translation>X 和 Y 是经纬度，因此长度不是真实值。</translation>
    </message>
    <message>
        <source>"%1" could be a decimal or a number of thousands. Save the file with one decimal mark and no thousands separators.</source>
        <translation>“%1”既可能是小数，也可能带千位分隔符。请只用一种小数点且不带千位分隔符保存文件。</translation>
    </message>
    <message>
        <source>The header gives the coordinates different units.</source>
        <translation>表头为各坐标指定了不同的单位。</translation>
    </message>
    <message>
        <source>No three columns of numbers stand side by side. Add a header that names X, Y and Z.</source>
        <translation>没有相邻的三列数字。请添加标明 X、Y 和 Z 的表头。</translation>
    </message>
    <message>
        <source>Column %1 was taken for point numbers. To choose the columns, add a header that names X, Y and Z.</source>
        <translation>第 %1 列被当作点的编号。如需指定各列，请添加标明 X、Y 和 Z 的表头。</translation>
    </message>
    <message>
        <source>The rows have more cells than the header. If commas are both separator and decimal mark, save the file with semicolons.</source>
        <translation>数据行的单元格比表头多。如果逗号既是分隔符又是小数点，请改用分号保存文件。</translation>
    </message>
    <message>
        <source>Commas were read as decimal marks, not as thousands separators.</source>
        <translation>逗号被当作小数点，而不是千位分隔符。</translation>
    </message>
    <message>
        <source>The text is not a table of points: it has no rows of three or more numbers.</source>
        <translation>文本不是点表：没有包含三个或更多数字的行。</translation>
    </message>
    <message>
        <source>The file may be cut short: it declares %1 points and holds %2.</source>
        <translation>文件可能不完整：声明了 %1 个点，实际有 %2 个。</translation>
    </message>
    <message>
        <source>Lines that hold no point were skipped: %1. The first is line %2.</source>
        <translation>已跳过不含点的行：%1。第一处在第 %2 行。</translation>
    </message>
    <message>
        <source>This is not a 3D model but a file of type %1.</source>
        <translation>这不是三维模型，而是 %1 类型的文件。</translation>
    </message>
    <message>
        <source>This is a web page, not a 3D model. The download may have needed a sign-in.</source>
        <translation>这是网页，不是三维模型。下载时可能需要先登录。</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the model. Fetch it with "git lfs pull".</source>
        <translation>这是 Git LFS 指针，不是模型本身。请用“git lfs pull”获取。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>The content is not %1, nor any other known format.</source>
        <translation>内容不是 %1，也不是其他已知格式。</translation>
    </message>
    <message>
        <source>The file is not in a supported format.</source>
        <translation>不支持此文件的格式。</translation>
    </message>
    <message>
        <source>A concave face has more than %1 corners.</source>
        <translation>有一个凹面的顶点超过 %1 个。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>This is not a regular file.</source>
        <translation>这不是普通文件。</translation>
    </message>
    <message>
        <source>The file changed while it was being read.</source>
        <translation>文件在读取过程中发生了变化。</translation>
    </message>
    <message>
        <source>The file is cut short: it holds less than it declares.</source>
        <translation>文件不完整：内容少于其声明的数量。</translation>
    </message>
    <message>
        <source>The file is damaged: its data contradicts itself.</source>
        <translation>文件已损坏：数据自相矛盾。</translation>
    </message>
    <message>
        <source>This is a compressed archive. Unpack it and open the model inside.</source>
        <translation>这是压缩包。请先解压，再打开其中的模型。</translation>
    </message>
    <message>
        <source>"%1" is not valid here.</source>
        <translation>“%1”在此处无效。</translation>
    </message>
    <message>
        <source>"%1" is not supported.</source>
        <translation>不支持“%1”。</translation>
    </message>
    <message>
        <source>"%1" is missing from the file.</source>
        <translation>文件中缺少“%1”。</translation>
    </message>
    <message>
        <source>A number is missing.</source>
        <translation>缺少一个数字。</translation>
    </message>
    <message>
        <source>"%1" is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>A face refers to a vertex that does not exist.</source>
        <translation>有一个面引用了不存在的顶点。</translation>
    </message>
    <message>
        <source>The model has more than %1 triangles.</source>
        <translation>模型的三角面超过 %1 个。</translation>
    </message>
    <message>
        <source>The model has more than %1 points.</source>
        <translation>模型的点超过 %1 个。</translation>
    </message>
    <message>
        <source>The model has more than %1 parts.</source>
        <translation>模型的零件超过 %1 个。</translation>
    </message>
    <message>
        <source>Assemblies are nested more than %1 deep.</source>
        <translation>装配体的嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>The file holds more data than it declares; the rest was ignored.</source>
        <translation>文件的数据多于其声明的数量；多余部分已忽略。</translation>
    </message>
    <message>
        <source>Faces with fewer than three corners were skipped: %1.</source>
        <translation>已跳过顶点少于三个的面：%1。</translation>
    </message>
    <message>
        <source>Lines, curves and single points were skipped: %1.</source>
        <translation>已跳过直线、曲线和孤立点：%1。</translation>
    </message>
    <message>
        <source>These features of the file are not shown: %1.</source>
        <translation>文件的以下特性未显示：%1。</translation>
    </message>
    <message>
        <source>Material or texture files are missing or unreadable: %1.</source>
        <translation>材质或纹理文件缺失或无法读取：%1。</translation>
    </message>
    <message>
        <source>Freeform surfaces were skipped: %1.</source>
        <translation>已跳过自由曲面：%1。</translation>
    </message>
    <message>
        <source>Unknown statements were skipped: %1.</source>
        <translation>已跳过未知语句：%1。</translation>
    </message>
    <message>
        <source>The file has no faces; its vertices are shown as points.</source>
        <translation>文件中没有面；其顶点显示为点。</translation>
    </message>
    <message>
        <source>The file holds only freeform surfaces. Export it as a polygon mesh, or as STEP.</source>
        <translation>文件只包含自由曲面。请导出为多边形网格或 STEP。</translation>
    </message>
    <message>
        <source>textures</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>the curvature of triangles</source>
        <translation>三角面的曲率</translation>
    </message>
    <message>
        <source>An object contains itself.</source>
        <translation>有一个对象包含了自身。</translation>
    </message>
    <message>
        <source>Modifiers, negative volumes, supports and support blockers were left out: %1.</source>
        <translation>未包含修改器、负体积、支撑和支撑屏蔽体：%1。</translation>
    </message>
    <message>
        <source>The XML is damaged or cut short (%1).</source>
        <translation>XML 已损坏或不完整（%1）。</translation>
    </message>
    <message>
        <source>The ZIP archive is damaged or cut short (%1).</source>
        <translation>ZIP 压缩包已损坏或不完整（%1）。</translation>
    </message>
    <message>
        <source>The archive expands to more than %1 times its size.</source>
        <translation>压缩包解压后超过其自身大小的 %1 倍。</translation>
    </message>
    <message>
        <source>A line is longer than %1 MB.</source>
        <translation>有一行的长度超过 %1 MB。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>The file does not state its number of triangles; all that it holds were read.</source>
        <translation>文件未声明三角面数量；已读取其中的全部三角面。</translation>
    </message>
    <message>
        <source>The file is cut short or is not an STL file: it declares %1 triangles and holds %2.</source>
        <translation>文件不完整或不是 STL 文件：声明了 %1 个三角面，实际有 %2 个。</translation>
    </message>
    <message>
        <source>A facet does not have three vertices.</source>
        <translation>有一个面片的顶点不是三个。</translation>
    </message>
    <message>
        <source>The file is cut short in the middle of a facet.</source>
        <translation>文件在一个面片的中间中断。</translation>
    </message>
    <message>
        <source>The file does not end with "endsolid" and may be cut short.</source>
        <translation>文件没有以“endsolid”结尾，可能不完整。</translation>
    </message>
    <message>
        <source>A part's placement is not a number or is absurdly large.</source>
        <translation>有一个零件的摆放不是有效数字或大得不合理。</translation>
    </message>
    <message>
        <source>The model's instances add up to more than %1 vertices.</source>
        <translation>模型各实例的顶点总数超过 %1 个。</translation>
    </message>
    <message>
        <source>Triangles with a coordinate that is not a number or is absurdly large were skipped: %1.</source>
        <translation>已跳过坐标不是有效数字或大得不合理的三角面：%1。</translation>
    </message>
    <message>
        <source>Points with a coordinate that is not a number or is absurdly large were skipped: %1.</source>
        <translation>已跳过坐标不是有效数字或大得不合理的点：%1。</translation>
    </message>
    <message>
        <source>Further warnings: %1.</source>
        <translation>其他警告：%1。</translation>
    </message>
    <message>
        <source>The file holds no triangles or points.</source>
        <translation>文件中没有三角面或点。</translation>
    </message>
    <message>
        <source>There is not enough memory to read the file.</source>
        <translation>内存不足，无法读取文件。</translation>
    </message>
    <message>
        <source>The file names a coordinate system whose unit is not known. It is probably metres or feet: set the unit before measuring.</source>
        <translation>文件所用坐标系的单位未知，很可能是米或英尺：请在测量前设置单位。</translation>
    </message>
    <message>
        <source>Column %1 was taken for X, but may hold point numbers. To choose the columns, add a header that names X, Y and Z.</source>
        <translation>第 %1 列被当作 X，但它可能是点的编号。如需指定各列，请添加标明 X、Y 和 Z 的表头。</translation>
    </message>
    <message>
        <source>"%1" in the header is not a known unit, so the file is taken to have none.</source>
        <translation>表头中的“%1”不是已知单位，因此视为文件未声明单位。</translation>
    </message>
    <message>
        <source>The file seems cut short in the middle of its last number. That point was skipped.</source>
        <translation>文件似乎在最后一个数字的中间中断。已跳过该点。</translation>
    </message>
    <message>
        <source>This sliced file holds only G-code, and no model. Open the slicer's project instead.</source>
        <translation>此切片文件只含 G 代码，没有模型。请改为打开切片软件的项目文件。</translation>
    </message>
    <message>
        <source>The slicer's settings are damaged, so names may be missing, and modifiers and supports may be shown and measured as parts.</source>
        <translation>切片软件的设置已损坏，因此可能缺少名称，修改器和支撑也可能被当作零件显示和测量。</translation>
    </message>
</context>
<context>
    <name>Render</name>
    <message>
        <source>there is no view named “%1”; choose from: %2</source>
        <translation>没有名为“%1”的视图；可选：%2</translation>
    </message>
    <message>
        <source>--eye and --target must be two different points</source>
        <translation>--eye 和 --target 必须是两个不同的点</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>Part %1</source>
        <translation>零件 %1</translation>
    </message>
</context>
<context>
    <name>Section</name>
    <message>
        <source>a section's name must end in .svg or .dxf</source>
        <translation>截面文件的名称必须以 .svg 或 .dxf 结尾</translation>
    </message>
</context>
<context>
    <name>ViewActions</name>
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
        <source>%1 was not loaded. It stays in the project.</source>
        <translation>%1 未加载。它仍保留在项目中。</translation>
    </message>
    <message>
        <source>%1 is missing. It stays in the project.</source>
        <translation>找不到 %1。它仍保留在项目中。</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>查找…</translation>
    </message>
    <message>
        <source>%1 has changed on disk, but the earlier version is still shown.</source>
        <translation>%1 在磁盘上已更改，但仍显示之前的版本。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>It may be only partly written.</source>
        <translation>文件可能尚未写完。</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>已重新加载 %1</translation>
    </message>
    <message>
        <source>%1 is no longer on disk. The version last read is still shown.</source>
        <translation>%1 已不在磁盘上。仍显示上次读取的版本。</translation>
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
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>“%1” could mean two numbers. Type it with a point, or without the comma.</source>
        <translation>“%1”可能表示两个不同的数。请改用小数点，或去掉逗号。</translation>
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
        <source>%1 was not loaded.</source>
        <translation>%1 未加载。</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>查找 %1</translation>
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
        <source>Placements, visibility and viewpoints are lost unless you save. Model files are never changed.</source>
        <translation>如不保存，摆放、可见性和视点都将丢失。模型文件不会被改动。</translation>
    </message>
    <message>
        <source>&amp;Don't Save</source>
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
        <source>%1 file; declared unit: %2</source>
        <translation>%1 文件；声明的单位：%2</translation>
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
    <message>
        <source>CAD: left drag pans · right drag rotates at the cursor · wheel zooms · click selects</source>
        <translation>CAD：左键拖动平移 · 右键拖动绕光标旋转 · 滚轮缩放 · 单击选择</translation>
    </message>
    <message>
        <source>Orbit: left drag rotates · right drag pans · wheel zooms · click selects</source>
        <translation>环绕：左键拖动旋转 · 右键拖动平移 · 滚轮缩放 · 单击选择</translation>
    </message>
    <message>
        <source>Fly: drag looks around · W A S D Q E move · Z C roll · wheel sets the field of view</source>
        <translation>飞行：拖动环顾 · W A S D Q E 移动 · Z C 滚转 · 滚轮调整视场角</translation>
    </message>
</context>
<context>
    <name>partscope::Tasks</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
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
        <source>A viewpoint keeps the camera and which parts are visible. Click one to go back to it.</source>
        <translation>视点会记住相机和各零件的可见性。单击视点即可回到该视图。</translation>
    </message>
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
</TS>
