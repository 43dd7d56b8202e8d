<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>engine</name>
    <message>
        <source>Standard input has more than the limit of 8 MiB. Save it to a file.</source>
        <translation>标准输入超过 8 MiB 上限，请先保存为文件。</translation>
    </message>
    <message>
        <source>{file} has no timeline.</source>
        <translation>{file} 中没有时间线。</translation>
    </message>
    <message>
        <source>The output would overwrite the input.</source>
        <translation>输出会覆盖输入。</translation>
    </message>
    <message>
        <source>Reading {file}</source>
        <translation>正在读取 {file}</translation>
    </message>
    <message>
        <source>Unknown flag {word}. See {command} --help.</source>
        <translation>未知选项 {word}。参见 {command} --help。</translation>
    </message>
    <message>
        <source>There is no experiment &quot;{word}&quot;. See {command} --help.</source>
        <translation>没有实验“{word}”。参见 {command} --help。</translation>
    </message>
    <message>
        <source>Unexpected word &quot;{word}&quot;. See {command} --help.</source>
        <translation>多余的参数“{word}”。参见 {command} --help。</translation>
    </message>
    <message>
        <source>Name either an experiment or a --suite. See warpscope-cli run --help.</source>
        <translation>请指定实验或 --suite，二者选一。参见 warpscope-cli run --help。</translation>
    </message>
    <message>
        <source>Cannot write to standard output: {cause}.</source>
        <translation>无法写入标准输出：{cause}。</translation>
    </message>
    <message>
        <source>There is no suite or file &quot;{name}&quot;. The built-in suites are: {known}.</source>
        <translation>没有名为“{name}”的套件或文件。内置套件有：{known}。</translation>
    </message>
    <message>
        <source>a suite cannot write files, so it cannot set --{name}.</source>
        <translation>套件不能写文件，因此不能设置 --{name}。</translation>
    </message>
    <message>
        <source>{file}, run {number}: {cause}</source>
        <translation>{file}，第 {number} 次运行：{cause}</translation>
    </message>
    <message>
        <source>--sweep takes NAME=V,V,..., not &quot;{text}&quot;.</source>
        <translation>--sweep 的格式应为 NAME=V,V,...，而不是“{text}”。</translation>
    </message>
    <message>
        <source>--{name} is both given and swept.</source>
        <translation>--{name} 不能既指定又扫描。</translation>
    </message>
    <message>
        <source>Several runs would write to the file of --{name}. Run them one by one.</source>
        <translation>多次运行会写入 --{name} 的同一个文件，请逐个运行。</translation>
    </message>
    <message>
        <source>--device takes auto, cpu, all, or card numbers such as 0 or 0,1, not &quot;{text}&quot;.</source>
        <translation>--device 应为 auto、cpu、all 或显卡编号（如 0 或 0,1），而不是“{text}”。</translation>
    </message>
    <message>
        <source>--device takes at most 64 cards.</source>
        <translation>--device 最多接受 64 张显卡。</translation>
    </message>
    <message>
        <source>{why} This ran on the CPU.</source>
        <translation>{why}本次在 CPU 上运行。</translation>
    </message>
    <message>
        <source>There were warnings, and --fail-on warning was given.</source>
        <translation>出现了警告，且指定了 --fail-on warning。</translation>
    </message>
    <message>
        <source>{value}
middle half of {count} samples: {low} to {high}</source>
        <translation>{value}
{count} 个样本的中间一半：{low} 至 {high}</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>the largest of {n} × {n} cells</source>
        <translation>{n} × {n} 个单元格中的最大值</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Host thread {n}</source>
        <translation>主机线程 {n}</translation>
    </message>
    <message>
        <source>Card {card}, {engine}</source>
        <translation>显卡 {card}，{engine}</translation>
    </message>
    <message>
        <source>card {card}</source>
        <translation>显卡 {card}</translation>
    </message>
    <message>
        <source>issued, and waiting</source>
        <translation>已提交，等待中</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>prediction</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>{duration}, from {start} on</source>
        <translation>{duration}，始于 {start}</translation>
    </message>
    <message>
        <source>{size} at {rate}, pageable</source>
        <translation>{size}，{rate}，可分页</translation>
    </message>
    <message>
        <source>{size} at {rate}</source>
        <translation>{size}，{rate}</translation>
    </message>
    <message>
        <source>issued by {call} at {time}</source>
        <translation>由 {call} 于 {time} 提交</translation>
    </message>
    <message>
        <source>{length}, from {from} to {to}.</source>
        <translation>{length}，从 {from} 到 {to}。</translation>
    </message>
    <message>
        <source>This size does not fit: the image is too large for the memory.</source>
        <translation>此尺寸过大：内存放不下该图像。</translation>
    </message>
    <message>
        <source>{file} must end in .png, .svg, .pdf or .csv.</source>
        <translation>{file} 必须以 .png、.svg、.pdf 或 .csv 结尾。</translation>
    </message>
    <message>
        <source>{file} has no run of &quot;{id}&quot;.</source>
        <translation>{file} 中没有“{id}”的运行。</translation>
    </message>
    <message>
        <source>--run must be from 1 to {count} for {file}, not &quot;{text}&quot;.</source>
        <translation>对于 {file}，--run 必须在 1 到 {count} 之间，而不是“{text}”。</translation>
    </message>
    <message>
        <source>Run {number} of {file} has nothing to draw. {reason}</source>
        <translation>{file} 的第 {number} 次运行没有可绘制的内容。{reason}</translation>
    </message>
    <message>
        <source>{file} has no chart &quot;{id}&quot;. It has: {known}.</source>
        <translation>{file} 中没有图表“{id}”。现有图表：{known}。</translation>
    </message>
    <message>
        <source>{run}: {series}</source>
        <translation>{run}：{series}</translation>
    </message>
    <message>
        <source>There is no display. Use warpscope-cli to run experiments, and warpscope plot to draw them.</source>
        <translation>没有显示环境。请用 warpscope-cli 运行实验，用 warpscope plot 绘图。</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Next: {step}</source>
        <translation>下一步：{step}</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>{file}: the gzip data is cut off.</source>
        <translation>{file}：gzip 数据被截断。</translation>
    </message>
    <message>
        <source>{file}: the gzip data is damaged.</source>
        <translation>{file}：gzip 数据已损坏。</translation>
    </message>
    <message>
        <source>{file}: the UTF-16 text is damaged.</source>
        <translation>{file}：UTF-16 文本已损坏。</translation>
    </message>
    <message>
        <source>{file} cannot be read to its end.</source>
        <translation>无法完整读取 {file}。</translation>
    </message>
    <message>
        <source>Saved {file}.</source>
        <translation>已保存 {file}。</translation>
    </message>
    <message>
        <source>The default size was reduced to {size} to fit the free memory.</source>
        <translation>为适应可用内存，默认规模已减至 {size}。</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation>已提前停止。</translation>
    </message>
    <message>
        <source>No GPU: this copy of Warpscope was built without the CUDA toolkit.</source>
        <translation>显卡不可用：此 Warpscope 构建时未使用 CUDA 工具包。</translation>
    </message>
    <message>
        <source>Managed memory is switched off on this machine, by {variable}.</source>
        <translation>本机的托管内存已由 {variable} 关闭。</translation>
    </message>
    <message>
        <source>This size does not fit: it needs {needed} on the card, and {free} is free.</source>
        <translation>此规模过大：需要 {needed} 显存，可用 {free}。</translation>
    </message>
    <message>
        <source>This size does not fit: it needs {needed} of host memory, and {free} is free.</source>
        <translation>此规模过大：需要 {needed} 主机内存，可用 {free}。</translation>
    </message>
    <message>
        <source>Cannot read {file}: {cause}.</source>
        <translation>无法读取 {file}：{cause}。</translation>
    </message>
    <message>
        <source>Cannot read {file}: it is a folder, pipe or device, not a file.</source>
        <translation>无法读取 {file}：它是文件夹、管道或设备，而非文件。</translation>
    </message>
    <message>
        <source>{file}, line {line}: the line is longer than 8 MiB.</source>
        <translation>{file} 第 {line} 行：该行超过 8 MiB。</translation>
    </message>
    <message>
        <source>This system or container allows no NUMA policy.</source>
        <translation>此系统或容器不允许设置 NUMA 策略。</translation>
    </message>
    <message>
        <source>This process may use no processor of node {node}.</source>
        <translation>此进程不能使用节点 {node} 的任何处理器。</translation>
    </message>
    <message>
        <source>Memory cannot be put on node {node}: {cause}.</source>
        <translation>无法将内存放在节点 {node} 上：{cause}。</translation>
    </message>
    <message>
        <source>--{name} cannot be used with --{other}.</source>
        <translation>--{name} 不能与 --{other} 同时使用。</translation>
    </message>
    <message>
        <source>--{name} needs --{other}.</source>
        <translation>--{name} 需要 --{other}。</translation>
    </message>
    <message>
        <source>--{name} applies only when --{other} is one of: {values}.</source>
        <translation>--{name} 仅在 --{other} 为以下值之一时适用：{values}。</translation>
    </message>
    <message>
        <source>--{name} must be a whole number from {low} to {high}, not &quot;{text}&quot;.</source>
        <translation>--{name} 必须是 {low} 到 {high} 的整数，而不是“{text}”。</translation>
    </message>
    <message>
        <source>--{name} must be a number from {low} to {high}, not &quot;{text}&quot;.</source>
        <translation>--{name} 必须是 {low} 到 {high} 的数，而不是“{text}”。</translation>
    </message>
    <message>
        <source>--{name} must be a size from {low} to {high}, in bytes, KiB, MiB, GiB, kB, MB or GB, not &quot;{text}&quot;.</source>
        <translation>--{name} 必须是 {low} 到 {high} 的大小，单位为字节、KiB、MiB、GiB、kB、MB 或 GB，而不是“{text}”。</translation>
    </message>
    <message>
        <source>--{name} cannot be &quot;{text}&quot;. It takes: {choices}.</source>
        <translation>--{name} 不能为“{text}”。可选值：{choices}。</translation>
    </message>
    <message>
        <source>This experiment has no parameter --{name}.</source>
        <translation>此实验没有参数 --{name}。</translation>
    </message>
    <message>
        <source>Cannot catch standard output: {cause}.</source>
        <translation>无法捕获标准输出：{cause}。</translation>
    </message>
    <message>
        <source>Nothing to do.</source>
        <translation>没有要执行的任务。</translation>
    </message>
    <message>
        <source>Imported from {tool}</source>
        <translation>导入自 {tool}</translation>
    </message>
    <message>
        <source>Measuring on {device}</source>
        <translation>正在 {device} 上测量</translation>
    </message>
    <message>
        <source>Recorded on {device}</source>
        <translation>录制于 {device}</translation>
    </message>
    <message>
        <source>Skipped on {device}</source>
        <translation>已在 {device} 上跳过</translation>
    </message>
    <message>
        <source>Failed on {device}</source>
        <translation>在 {device} 上失败</translation>
    </message>
    <message>
        <source>Measured on {device} · stopped early</source>
        <translation>实测于 {device} · 提前停止</translation>
    </message>
    <message>
        <source>Recorded on {device} · stopped early</source>
        <translation>录制于 {device} · 提前停止</translation>
    </message>
    <message>
        <source>Preview on {device} · not verified</source>
        <translation>预览于 {device} · 未验证</translation>
    </message>
    <message>
        <source>Recorded on {device} · not verified</source>
        <translation>录制于 {device} · 未验证</translation>
    </message>
    <message>
        <source>Measured on {device} · verified</source>
        <translation>实测于 {device} · 已验证</translation>
    </message>
    <message>
        <source>Recorded on {device} · verified</source>
        <translation>录制于 {device} · 已验证</translation>
    </message>
    <message>
        <source>modelled</source>
        <translation>模型推算</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>quoted</source>
        <translation>引用</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>估算</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>良好</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Wrong result from &quot;{variant}&quot;, so it has no speed.</source>
        <translation>“{variant}”的结果有误，因此不给出速度。</translation>
    </message>
    <message>
        <source>Cannot write {file}: {cause}.</source>
        <translation>无法写入 {file}：{cause}。</translation>
    </message>
    <message>
        <source>{library} is not installed.</source>
        <translation>未安装 {library}。</translation>
    </message>
    <message>
        <source>{library} lacks the function {name}.</source>
        <translation>{library} 缺少函数 {name}。</translation>
    </message>
    <message>
        <source>Comparing cards needs a GPU.</source>
        <translation>比较显卡需要 GPU。</translation>
    </message>
    <message>
        <source>memcpy, one thread</source>
        <translation>memcpy，单线程</translation>
    </message>
    <message>
        <source>Within host memory, bytes counted once</source>
        <translation>主机内存内部，字节只计一次</translation>
    </message>
    <message>
        <source>L{level} cache, {size}</source>
        <translation>L{level} 缓存，{size}</translation>
    </message>
    <message>
        <source>Host copy of {size}</source>
        <translation>主机拷贝 {size}</translation>
    </message>
    <message>
        <source>One thread copies {size} of host memory at {rate}.</source>
        <translation>单线程拷贝 {size} 主机内存的速度为 {rate}。</translation>
    </message>
    <message>
        <source>A copy holds its source and its target in a cache, so the speed begins to fall at half of each cache&apos;s size.</source>
        <translation>拷贝的源和目标都占用缓存，因此数据量达到各级缓存的一半时，速度就开始下降。</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>传输</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>Copy bandwidth</source>
        <translation>拷贝带宽</translation>
    </message>
    <message>
        <source>How fast bytes move to, from and within the card, against their number.</source>
        <translation>上传、下载和显卡内部拷贝的速度随数据量的变化。</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>A sweep goes through the sizes and the kinds of memory. All-cards times every card alone and all at once. A monitor goes on until it is stopped.</source>
        <translation>扫描会遍历各种大小和内存类型。“所有显卡”对各显卡单独及同时计时。监测会一直持续到被停止。</translation>
    </message>
    <message>
        <source>Every size</source>
        <translation>各种大小</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>所有显卡</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>随时间</translation>
    </message>
    <message>
        <source>Largest copy</source>
        <translation>最大拷贝量</translation>
    </message>
    <message>
        <source>Sizes double from 1 KiB up to this one. The other modes use it, up to 64 MiB.</source>
        <translation>大小从 1 KiB 倍增至此值。其他模式直接使用此值，最多 64 MiB。</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>When the monitor ends by itself.</source>
        <translation>监测多久后自动结束。</translation>
    </message>
    <message>
        <source>until stopped</source>
        <translation>直到停止</translation>
    </message>
    <message>
        <source>NUMA node</source>
        <translation>NUMA 节点</translation>
    </message>
    <message>
        <source>Where the host&apos;s memory and the worker go. The card&apos;s own node, unless it is given.</source>
        <translation>主机内存和工作线程所在的节点。未指定时为显卡所在节点。</translation>
    </message>
    <message>
        <source>the card&apos;s</source>
        <translation>同显卡</translation>
    </message>
    <message>
        <source>Allocating</source>
        <translation>正在分配</translation>
    </message>
    <message>
        <source>Trying the other ways</source>
        <translation>正在尝试其他方式</translation>
    </message>
    <message>
        <source>&quot;{way}&quot; was left out. {why}</source>
        <translation>已略过“{way}”。{why}</translation>
    </message>
    <message>
        <source>Allocating other kinds of memory</source>
        <translation>正在分配其他类型的内存</translation>
    </message>
    <message>
        <source>The card&apos;s own NUMA node was not compared. {why}</source>
        <translation>未与显卡所在的 NUMA 节点比较。{why}</translation>
    </message>
    <message>
        <source>Timing small copies</source>
        <translation>正在为小拷贝计时</translation>
    </message>
    <message>
        <source>Copies of {size}, over and over</source>
        <translation>反复拷贝 {size}</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>power</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>cores</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>replays and AER errors</source>
        <translation>重传与 AER 错误</translation>
    </message>
    <message>
        <source>Link errors since the start</source>
        <translation>开始以来的链路错误</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>时钟频率</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>正在监测</translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation>监测</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Host copy, now</source>
        <translation>当前主机拷贝</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>In {time} of checked copies, the speed has not fallen below {first}.</source>
        <translation>在 {time} 经校验的拷贝中，速度从未低于 {first}。</translation>
    </message>
    <message>
        <source>Upload, now</source>
        <translation>当前上传</translation>
    </message>
    <message>
        <source>Download, now</source>
        <translation>当前下载</translation>
    </message>
    <message>
        <source>Lowest upload</source>
        <translation>最低上传</translation>
    </message>
    <message>
        <source>Lowest download</source>
        <translation>最低下载</translation>
    </message>
    <message>
        <source>In {time} of checked copies, uploads have not fallen below {first}, nor downloads below {second}.</source>
        <translation>在 {time} 经校验的拷贝中，上传从未低于 {first}，下载从未低于 {second}。</translation>
    </message>
    <message>
        <source>There is no NUMA node {node} with memory. There are: {nodes}.</source>
        <translation>不存在带内存的 NUMA 节点 {node}。现有节点：{nodes}。</translation>
    </message>
    <message>
        <source>Sysfs gives no node for the card.</source>
        <translation>Sysfs 未给出显卡所在的节点。</translation>
    </message>
    <message>
        <source>The memory and the worker for card {card} are on NUMA node {node}.</source>
        <translation>显卡 {card} 所用的内存和工作线程位于 NUMA 节点 {node}。</translation>
    </message>
    <message>
        <source>The card is on node {node}.</source>
        <translation>显卡位于节点 {node}。</translation>
    </message>
    <message>
        <source>The memory for card {card} was not put on a chosen NUMA node, so it lies where the system put it.</source>
        <translation>显卡 {card} 所用的内存未绑定到指定的 NUMA 节点，其位置由系统决定。</translation>
    </message>
    <message>
        <source>On a host with several processors, try each --numa-node, or start this under numactl.</source>
        <translation>在多路主机上，请逐个尝试 --numa-node，或用 numactl 启动。</translation>
    </message>
    <message>
        <source>Upload, pinned</source>
        <translation>上传，锁页</translation>
    </message>
    <message>
        <source>Download, pinned</source>
        <translation>下载，锁页</translation>
    </message>
    <message>
        <source>Upload, pageable</source>
        <translation>上传，可分页</translation>
    </message>
    <message>
        <source>Download, pageable</source>
        <translation>下载，可分页</translation>
    </message>
    <message>
        <source>Within the card</source>
        <translation>显卡内部</translation>
    </message>
    <message>
        <source>raw rate of PCIe {generation} x{lanes}, {rate}</source>
        <translation>PCIe {generation} x{lanes} 原始速率，{rate}</translation>
    </message>
    <message>
        <source>half the memory&apos;s pin rate, {rate}</source>
        <translation>显存引脚带宽的一半，{rate}</translation>
    </message>
    <message>
        <source>L2 cache, {size}</source>
        <translation>L2 缓存，{size}</translation>
    </message>
    <message>
        <source>Across the link, one way at a time</source>
        <translation>经过链路，每次单向</translation>
    </message>
    <message>
        <source>Cost of a queued upload</source>
        <translation>一次排队上传的开销</translation>
    </message>
    <message>
        <source>Speed without that cost</source>
        <translation>扣除该开销的速度</translation>
    </message>
    <message>
        <source>Size of half speed</source>
        <translation>达到半速的大小</translation>
    </message>
    <message>
        <source>upload, pinned</source>
        <translation>上传，锁页</translation>
    </message>
    <message>
        <source>download, pinned</source>
        <translation>下载，锁页</translation>
    </message>
    <message>
        <source>upload, pageable</source>
        <translation>上传，可分页</translation>
    </message>
    <message>
        <source>download, pageable</source>
        <translation>下载，可分页</translation>
    </message>
    <message>
        <source>copy within the card</source>
        <translation>显卡内部拷贝</translation>
    </message>
    <message>
        <source>Within the card, bytes counted once</source>
        <translation>显卡内部，字节只计一次</translation>
    </message>
    <message>
        <source>Pinned memory uploads {size} at {rate}, {gain} the speed of pageable memory.</source>
        <translation>锁页内存上传 {size} 的速度为 {rate}，是可分页内存的 {gain}。</translation>
    </message>
    <message>
        <source>Pinned memory uploads {size} at {rate}: {share} of the link&apos;s raw rate, and {gain} the speed of pageable memory.</source>
        <translation>锁页内存上传 {size} 的速度为 {rate}：达到链路原始速率的 {share}，是可分页内存的 {gain}。</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Size of one copy</source>
        <translation>单次拷贝大小</translation>
    </message>
    <message>
        <source>Copying {size}</source>
        <translation>正在拷贝 {size}</translation>
    </message>
    <message>
        <source>Wrong data or a fault on these cards, so they have no speed: {cards}.</source>
        <translation>以下显卡数据有误或出现故障，因此不给出速度：{cards}。</translation>
    </message>
    <message>
        <source>No card could be used.</source>
        <translation>没有可用的显卡。</translation>
    </message>
    <message>
        <source>Checking card {card}</source>
        <translation>正在检查显卡 {card}</translation>
    </message>
    <message>
        <source>Card {card} was not checked.</source>
        <translation>未检查显卡 {card}。</translation>
    </message>
    <message>
        <source>Find what holds it with nvidia-smi, and try again when it is free.</source>
        <translation>请用 nvidia-smi 查看是谁在占用，待其空闲后重试。</translation>
    </message>
    <message>
        <source>Copies between the host and card {card} fail or arrive wrong.</source>
        <translation>主机与显卡 {card} 之间的拷贝失败或数据有误。</translation>
    </message>
    <message>
        <source>Do not compute on it. Reseat the card and its riser, and look for Xid errors in the kernel log.</source>
        <translation>请勿用它计算。重新插拔显卡及其转接卡，并在内核日志中查找 Xid 错误。</translation>
    </message>
    <message>
        <source>Timing card {card}</source>
        <translation>正在为显卡 {card} 计时</translation>
    </message>
    <message>
        <source>Card {card}, worker {n}</source>
        <translation>显卡 {card}，工作线程 {n}</translation>
    </message>
    <message>
        <source>Card {card}</source>
        <translation>显卡 {card}</translation>
    </message>
    <message>
        <source>alone</source>
        <translation>单独</translation>
    </message>
    <message>
        <source>all at once</source>
        <translation>全部同时</translation>
    </message>
    <message>
        <source>Uploads from pinned memory</source>
        <translation>从锁页内存上传</translation>
    </message>
    <message>
        <source>Downloads to pinned memory</source>
        <translation>下载到锁页内存</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>显卡</translation>
    </message>
    <message>
        <source>The cards keep their speed when all copy at once.</source>
        <translation>所有显卡同时拷贝时仍能保持速度。</translation>
    </message>
    <message>
        <source>Each keeps at least three quarters of its speed alone, in both directions.</source>
        <translation>每张显卡在两个方向上都至少保持单独拷贝时速度的四分之三。</translation>
    </message>
    <message>
        <source>Cards {cards} share an uplink.</source>
        <translation>显卡 {cards} 共用一条上行链路。</translation>
    </message>
    <message>
        <source>Cards {cards} share a way to the host&apos;s memory.</source>
        <translation>显卡 {cards} 共用一条通往主机内存的路径。</translation>
    </message>
    <message>
        <source>They slow each other down in twos, though they are under different root ports.</source>
        <translation>它们位于不同的根端口下，却仍两两互相拖慢。</translation>
    </message>
    <message>
        <source>They slow each other down in twos. The ports above them are hidden.</source>
        <translation>它们两两互相拖慢。其上游端口不可见。</translation>
    </message>
    <message>
        <source>They slow each other down in twos, and are all under the root port {port}.</source>
        <translation>它们两两互相拖慢，且都位于根端口 {port} 下。</translation>
    </message>
    <message>
        <source>That may be the machine&apos;s design. Spread jobs that copy much over cards that do not share.</source>
        <translation>这可能是机器本身的设计。请将拷贝量大的任务分散到不共用链路的显卡上。</translation>
    </message>
    <message>
        <source>Cards {cards} slow down when all copy at once, but share no uplink.</source>
        <translation>显卡 {cards} 在全部同时拷贝时变慢，但并未共用上行链路。</translation>
    </message>
    <message>
        <source>No one other card slows them, so the host&apos;s memory is likely the limit.</source>
        <translation>没有哪一张显卡会单独拖慢它们，因此瓶颈很可能是主机内存。</translation>
    </message>
    <message>
        <source>See that all memory channels are filled.</source>
        <translation>请确认所有内存通道都已插上内存。</translation>
    </message>
    <message>
        <source>Slowest upload, alone</source>
        <translation>最慢上传（单独）</translation>
    </message>
    <message>
        <source>Slowest download, alone</source>
        <translation>最慢下载（单独）</translation>
    </message>
    <message>
        <source>Card {card} uploads at {up} and downloads at {down}. There is no other card to copy beside it.</source>
        <translation>显卡 {card} 上传速度为 {up}，下载速度为 {down}。没有其他显卡可与它同时拷贝。</translation>
    </message>
    <message>
        <source>All uploads at once, summed</source>
        <translation>同时上传合计</translation>
    </message>
    <message>
        <source>All downloads at once, summed</source>
        <translation>同时下载合计</translation>
    </message>
    <message>
        <source>{count} cards upload {total} together, {share} of their speeds alone: some share an uplink.</source>
        <translation>{count} 张显卡同时上传合计 {total}，为各自单独速度之和的 {share}：部分显卡共用上行链路。</translation>
    </message>
    <message>
        <source>{count} cards upload {total} together, {share} of their speeds alone.</source>
        <translation>{count} 张显卡同时上传合计 {total}，为各自单独速度之和的 {share}。</translation>
    </message>
    <message>
        <source>each way</source>
        <translation>每个方向</translation>
    </message>
    <message>
        <source>upload</source>
        <translation>上传</translation>
    </message>
    <message>
        <source>download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Each way: {way}</source>
        <translation>每个方向：{way}</translation>
    </message>
    <message>
        <source>Upload: {way}</source>
        <translation>上传：{way}</translation>
    </message>
    <message>
        <source>Download: {way}</source>
        <translation>下载：{way}</translation>
    </message>
    <message>
        <source>From NUMA node {node}, uploads have {up} and downloads {down} of the speed from the card&apos;s own node.</source>
        <translation>使用 NUMA 节点 {node} 时，上传和下载速度分别为使用显卡所在节点时的 {up} 和 {down}。</translation>
    </message>
    <message>
        <source>Pinned memory on both nodes was timed in turn.</source>
        <translation>对两个节点上的锁页内存轮流计时。</translation>
    </message>
    <message>
        <source>Start your program on the card&apos;s node, as by numactl.</source>
        <translation>请在显卡所在节点上启动程序，例如使用 numactl。</translation>
    </message>
    <message>
        <source>Pageable</source>
        <translation>可分页</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>锁页</translation>
    </message>
    <message>
        <source>Registered</source>
        <translation>已注册</translation>
    </message>
    <message>
        <source>Write-combined</source>
        <translation>写合并</translation>
    </message>
    <message>
        <source>Pinned, card&apos;s node</source>
        <translation>锁页，显卡所在节点</translation>
    </message>
    <message>
        <source>By kernel</source>
        <translation>用核函数</translation>
    </message>
    <message>
        <source>Both at once</source>
        <translation>双向同时</translation>
    </message>
    <message>
        <source>Both by kernel</source>
        <translation>双向均用核函数</translation>
    </message>
    <message>
        <source>By copy engine</source>
        <translation>用拷贝引擎</translation>
    </message>
    <message>
        <source>Bandwidth in that direction</source>
        <translation>该方向的带宽</translation>
    </message>
    <message>
        <source>Kinds of host memory, at {size}</source>
        <translation>各类主机内存（{size}）</translation>
    </message>
    <message>
        <source>Ways</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Who moves it, at {size}</source>
        <translation>由谁搬运（{size}）</translation>
    </message>
    <message>
        <source>Small upload, waited for</source>
        <translation>小量上传，含等待</translation>
    </message>
    <message>
        <source>Small download, waited for</source>
        <translation>小量下载，含等待</translation>
    </message>
    <message>
        <source>One copy of {size}, issued and waited for</source>
        <translation>一次 {size} 的拷贝，提交并等待完成</translation>
    </message>
    <message>
        <source>Quoted figures are from Zheyong Fan, CUDA Programming (github.com/brucefan1983/CUDA-Programming).</source>
        <translation>引用的数据来自樊哲勇《CUDA 编程》（github.com/brucefan1983/CUDA-Programming）。</translation>
    </message>
    <message>
        <source>The book</source>
        <translation>原书</translation>
    </message>
    <message>
        <source>Tesla K40. From Zheyong Fan, CUDA Programming (github.com/brucefan1983/CUDA-Programming).</source>
        <translation>Tesla K40。来自樊哲勇《CUDA 编程》（github.com/brucefan1983/CUDA-Programming）。</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>流</translation>
    </message>
    <message>
        <source>Many kernels</source>
        <translation>多个核函数</translation>
    </message>
    <message>
        <source>Concurrent kernels</source>
        <translation>并发核函数</translation>
    </message>
    <message>
        <source>One small kernel in each stream, until the card is full.</source>
        <translation>每个流运行一个小核函数，直到显卡占满。</translation>
    </message>
    <message>
        <source>Each runs one kernel of 8 blocks on its own 1,024 floats.</source>
        <translation>每个流运行一个含 8 个线程块的核函数，处理各自的 1,024 个单精度数。</translation>
    </message>
    <message>
        <source>Additions</source>
        <translation>加法次数</translation>
    </message>
    <message>
        <source>How many additions each thread makes, one after the other.</source>
        <translation>每个线程依次执行多少次加法。</translation>
    </message>
    <message>
        <source>Timeline of one traced run</source>
        <translation>一次跟踪运行的时间线</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>k · t(1) / t(k)</source>
        <translation>k · t(1) / t(k)</translation>
    </message>
    <message>
        <source>Speed-up against stream count</source>
        <translation>加速比随流数的变化</translation>
    </message>
    <message>
        <source>Timing every stream count in turn</source>
        <translation>正在依次为各流数计时</translation>
    </message>
    <message>
        <source>The book&apos;s speed-up</source>
        <translation>原书的加速比</translation>
    </message>
    <message>
        <source>One kernel</source>
        <translation>单个核函数</translation>
    </message>
    <message>
        <source>{k} at once</source>
        <translation>{k} 个同时</translation>
    </message>
    <message>
        <source>Best on this card</source>
        <translation>本显卡最佳</translation>
    </message>
    <message>
        <source>With {k} at once, the kernels get through {gain} as much work as one at a time. This card&apos;s best is {best}, with {count}.</source>
        <translation>{k} 个核函数同时运行时，吞吐量是逐个运行的 {gain}。本显卡在 {count} 个时最佳，达 {best}。</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Four bytes to a number, or eight.</source>
        <translation>每个数占四字节还是八字节。</translation>
    </message>
    <message>
        <source>float</source>
        <translation>单精度</translation>
    </message>
    <message>
        <source>double</source>
        <translation>双精度</translation>
    </message>
    <message>
        <source>Pin rate: {rate}</source>
        <translation>引脚带宽：{rate}</translation>
    </message>
    <message>
        <source>Kernel course</source>
        <translation>核函数教程</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>The cards in this machine</source>
        <translation>本机的显卡</translation>
    </message>
    <message>
        <source>What each card has, where it sits, and whether it answers.</source>
        <translation>每张显卡的配置、位置，以及是否响应。</translation>
    </message>
    <message>
        <source>Joined by</source>
        <translation>连接方式</translation>
    </message>
    <message>
        <source>How each two cards are joined</source>
        <translation>显卡两两之间的连接方式</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>Card {card} could not be opened.</source>
        <translation>无法打开显卡 {card}。</translation>
    </message>
    <message>
        <source>Data that was sent to it came back changed.</source>
        <translation>发给它的数据传回后发生了变化。</translation>
    </message>
    <message>
        <source>Card {card} answers.</source>
        <translation>显卡 {card} 响应正常。</translation>
    </message>
    <message>
        <source>Data that was sent to it came back whole.</source>
        <translation>发给它的数据完好传回。</translation>
    </message>
    <message>
        <source>Card {card} does not work.</source>
        <translation>显卡 {card} 无法正常工作。</translation>
    </message>
    <message>
        <source>Do not compute on it. Look for Xid errors in the kernel log.</source>
        <translation>请勿用它计算。请在内核日志中查找 Xid 错误。</translation>
    </message>
    <message>
        <source>Properties, limits and peaks</source>
        <translation>属性、上限与峰值</translation>
    </message>
    <message>
        <source>Trying card {card}</source>
        <translation>正在测试显卡 {card}</translation>
    </message>
    <message>
        <source>Multiprocessors in all</source>
        <translation>多处理器总数</translation>
    </message>
    <message>
        <source>Memory in all</source>
        <translation>显存总量</translation>
    </message>
    <message>
        <source>Only {good} of {count} cards work.</source>
        <translation>{count} 张显卡中只有 {good} 张正常。</translation>
    </message>
    <message>
        <source>No card could be opened. {why}</source>
        <translation>无法打开任何显卡。{why}</translation>
    </message>
    <message>
        <source>One {name}, which answers.</source>
        <translation>一张 {name}，响应正常。</translation>
    </message>
    <message>
        <source>{good} of {count} cards answer.</source>
        <translation>{count} 张显卡中有 {good} 张响应正常。</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Seven harmless mistakes, made for real, and where each one shows.</source>
        <translation>实际犯下七个无害的错误，看各自在何处暴露。</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>元素数</translation>
    </message>
    <message>
        <source>The length of the array.</source>
        <translation>数组的长度。</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>Threads in a block.</source>
        <translation>每个线程块的线程数。</translation>
    </message>
    <message>
        <source>Too many threads in a block</source>
        <translation>线程块中线程过多</translation>
    </message>
    <message>
        <source>Keep to the card&apos;s limit of {most}, and launch more blocks.</source>
        <translation>不要超过显卡的上限 {most}，改为启动更多线程块。</translation>
    </message>
    <message>
        <source>Too much shared memory</source>
        <translation>共享内存过多</translation>
    </message>
    <message>
        <source>Ask for at most 48 KiB, or raise the kernel&apos;s limit with cudaFuncSetAttribute.</source>
        <translation>最多申请 48 KiB，或用 cudaFuncSetAttribute 提高核函数的上限。</translation>
    </message>
    <message>
        <source>A grid rounded down</source>
        <translation>网格大小向下取整</translation>
    </message>
    <message>
        <source>Round up: (n + block − 1) / block.</source>
        <translation>向上取整：(n + block − 1) / block。</translation>
    </message>
    <message>
        <source>A missing guard</source>
        <translation>缺少边界检查</translation>
    </message>
    <message>
        <source>Begin the kernel with: if (index &gt;= n) return;</source>
        <translation>在核函数开头加上：if (index &gt;= n) return;</translation>
    </message>
    <message>
        <source>Too large an allocation</source>
        <translation>分配量过大</translation>
    </message>
    <message>
        <source>Ask cudaMemGetInfo what is free, and work in pieces.</source>
        <translation>用 cudaMemGetInfo 查询可用显存，并分批处理。</translation>
    </message>
    <message>
        <source>A device that is not there</source>
        <translation>设备不存在</translation>
    </message>
    <message>
        <source>Cards count from 0 to one less than cudaGetDeviceCount.</source>
        <translation>显卡编号从 0 到 cudaGetDeviceCount 减一。</translation>
    </message>
    <message>
        <source>A copy in the wrong direction</source>
        <translation>拷贝方向错误</translation>
    </message>
    <message>
        <source>The destination comes first. cudaMemcpyDefault finds the direction by itself.</source>
        <translation>目标参数在前。cudaMemcpyDefault 会自动判断方向。</translation>
    </message>
    <message>
        <source>Missed by rounding down</source>
        <translation>因向下取整而遗漏</translation>
    </message>
    <message>
        <source>Written past the end</source>
        <translation>越界写入</translation>
    </message>
    <message>
        <source>no error</source>
        <translation>无错误</translation>
    </message>
    <message>
        <source>It did no harm this time. With other sizes, or on another machine, it will.</source>
        <translation>这次没有造成危害，但换个规模或换台机器就会出问题。</translation>
    </message>
    <message>
        <source>No call objects, yet {count} elements are wrong. Check the answer, or run compute-sanitizer.</source>
        <translation>没有任何调用报错，却有 {count} 个元素出错。请校验结果，或运行 compute-sanitizer。</translation>
    </message>
    <message>
        <source>The call returns {code}: {meaning}. Check what every call returns.</source>
        <translation>调用返回 {code}：{meaning}。请检查每个调用的返回值。</translation>
    </message>
    <message>
        <source>The launch is refused with {code}: {meaning}. Call cudaGetLastError() after every launch.</source>
        <translation>启动被拒绝，返回 {code}：{meaning}。请在每次启动后调用 cudaGetLastError()。</translation>
    </message>
    <message>
        <source>The next synchronise returns {code}: {meaning}. Check what it returns.</source>
        <translation>下一次同步返回 {code}：{meaning}。请检查其返回值。</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Index within the row</source>
        <translation>行内索引</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>已写入</translation>
    </message>
    <message>
        <source>Overrun</source>
        <translation>越界</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>遗漏</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>错误做法</translation>
    </message>
    <message>
        <source>The call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>The launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Synchronise</source>
        <translation>同步</translation>
    </message>
    <message>
        <source>What CUDA returned, and where</source>
        <translation>CUDA 在何处返回了什么</translation>
    </message>
    <message>
        <source>Of {all} mistakes made on purpose, CUDA reported {reported}, and {silent} gave a wrong result in silence. Every cure then worked.</source>
        <translation>故意犯下的 {all} 个错误中，CUDA 报告了 {reported} 个，有 {silent} 个悄然给出错误结果。各项修正随后均已奏效。</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Blocks and threads</source>
        <translation>线程块与线程</translation>
    </message>
    <message>
        <source>Which thread takes which element, and where it runs.</source>
        <translation>哪个线程处理哪个元素，又在哪里运行。</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>维数</translation>
    </message>
    <message>
        <source>Of the data, the grid and its blocks.</source>
        <translation>数据、网格及其线程块的维数。</translation>
    </message>
    <message>
        <source>1</source>
        <translation>1</translation>
    </message>
    <message>
        <source>2</source>
        <translation>2</translation>
    </message>
    <message>
        <source>3</source>
        <translation>3</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>What the colour and the number of a cell say of its thread.</source>
        <translation>单元格的颜色和数字表示其线程的哪项信息。</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>线程束</translation>
    </message>
    <message>
        <source>Multiprocessor</source>
        <translation>多处理器</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Elements along x.</source>
        <translation>x 方向的元素数。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Elements along y.</source>
        <translation>y 方向的元素数。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Elements along z.</source>
        <translation>z 方向的元素数。</translation>
    </message>
    <message>
        <source>Block x</source>
        <translation>线程块 x</translation>
    </message>
    <message>
        <source>A block&apos;s threads along x.</source>
        <translation>线程块在 x 方向的线程数。</translation>
    </message>
    <message>
        <source>Block y</source>
        <translation>线程块 y</translation>
    </message>
    <message>
        <source>A block&apos;s threads along y.</source>
        <translation>线程块在 y 方向的线程数。</translation>
    </message>
    <message>
        <source>Block z</source>
        <translation>线程块 z</translation>
    </message>
    <message>
        <source>A block&apos;s threads along z.</source>
        <translation>线程块在 z 方向的线程数。</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Past the end</source>
        <translation>超出末尾</translation>
    </message>
    <message>
        <source>Multiprocessors</source>
        <translation>多处理器</translation>
    </message>
    <message>
        <source>{blocks} blocks of {each} threads cover {elements} elements, with {spare} threads to spare. They ran on {used} of the card&apos;s {all} multiprocessors.</source>
        <translation>{blocks} 个线程块（每块 {each} 个线程）覆盖 {elements} 个元素，多出 {spare} 个线程。它们用到了显卡 {all} 个多处理器中的 {used} 个。</translation>
    </message>
    <message>
        <source>Came as</source>
        <translation>到达顺序</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>What {blocks} blocks of {threads} threads printed</source>
        <translation>{blocks} 个线程块（每块 {threads} 个线程）的打印输出</translation>
    </message>
    <message>
        <source>printf</source>
        <translation>printf</translation>
    </message>
    <message>
        <source>A warp prints its lines together. Blocks come in any order.</source>
        <translation>同一线程束的各行一起打印，线程块的顺序则不确定。</translation>
    </message>
    <message>
        <source>Timing every block size in turn</source>
        <translation>正在依次为各线程块大小计时</translation>
    </message>
    <message>
        <source>Threads in a block</source>
        <translation>每块线程数</translation>
    </message>
    <message>
        <source>Adding two vectors of 2²⁵ floats</source>
        <translation>两个含 2²⁵ 个单精度数的向量相加</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>线程块大小</translation>
    </message>
    <message>
        <source>Occupancy, as the runtime works it out</source>
        <translation>运行时算出的占用率</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>Fastest block</source>
        <translation>最快的线程块</translation>
    </message>
    <message>
        <source>x of the row&apos;s first thread</source>
        <translation>该行首个线程的 x</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>z and y</source>
        <translation>z 和 y</translation>
    </message>
    <message>
        <source>z {z}, y {y}</source>
        <translation>z {z}，y {y}</translation>
    </message>
    <message>
        <source>index = blockIdx.x × blockDim.x + threadIdx.x = {bx} × {X} + {tx} = {index}. It is lane {lane} of warp {warp}, on multiprocessor {sm}.</source>
        <translation>index = blockIdx.x × blockDim.x + threadIdx.x = {bx} × {X} + {tx} = {index}。它是线程束 {warp} 的通道 {lane}，位于多处理器 {sm}。</translation>
    </message>
    <message>
        <source>x = blockIdx.x × blockDim.x + threadIdx.x = {bx} × {X} + {tx} = {x}, and y = {by} × {Y} + {ty} = {y}, so index = y × width + x = {y} × {width} + {x} = {index}. It is lane {lane} of warp {warp}, on multiprocessor {sm}.</source>
        <translation>x = blockIdx.x × blockDim.x + threadIdx.x = {bx} × {X} + {tx} = {x}，y = {by} × {Y} + {ty} = {y}，所以 index = y × width + x = {y} × {width} + {x} = {index}。它是线程束 {warp} 的通道 {lane}，位于多处理器 {sm}。</translation>
    </message>
    <message>
        <source>x = blockIdx.x × blockDim.x + threadIdx.x = {bx} × {X} + {tx} = {x}, y = {by} × {Y} + {ty} = {y} and z = {bz} × {Z} + {tz} = {z}, so index = ({z} × {height} + {y}) × {width} + {x} = {index}. It is lane {lane} of warp {warp}, on multiprocessor {sm}.</source>
        <translation>x = blockIdx.x × blockDim.x + threadIdx.x = {bx} × {X} + {tx} = {x}，y = {by} × {Y} + {ty} = {y}，z = {bz} × {Z} + {tz} = {z}，所以 index = ({z} × {height} + {y}) × {width} + {x} = {index}。它是线程束 {warp} 的通道 {lane}，位于多处理器 {sm}。</translation>
    </message>
    <message>
        <source>index = {bx} × {X} + {tx} = {index}, and there are only {width} elements. The guard stops it from writing behind the array.</source>
        <translation>index = {bx} × {X} + {tx} = {index}，而元素只有 {width} 个。边界检查阻止了它越界写入。</translation>
    </message>
    <message>
        <source>x = {bx} × {X} + {tx} = {x} and y = {by} × {Y} + {ty} = {y} lie outside the {width} × {height} elements. The guard stops it from writing to index {index}, which is another thread&apos;s or behind the array.</source>
        <translation>x = {bx} × {X} + {tx} = {x}，y = {by} × {Y} + {ty} = {y}，位于 {width} × {height} 个元素之外。边界检查阻止了它写入索引 {index}，该位置属于其他线程或已超出数组。</translation>
    </message>
    <message>
        <source>x = {bx} × {X} + {tx} = {x}, y = {by} × {Y} + {ty} = {y} and z = {bz} × {Z} + {tz} = {z} lie outside the data. The guard stops it from writing to index {index}, which is another thread&apos;s or behind the array.</source>
        <translation>x = {bx} × {X} + {tx} = {x}，y = {by} × {Y} + {ty} = {y}，z = {bz} × {Z} + {tz} = {z}，位于数据之外。边界检查阻止了它写入索引 {index}，该位置属于其他线程或已超出数组。</translation>
    </message>
    <message>
        <source>A block has at most {most} threads, and this one would have {count}.</source>
        <translation>线程块最多有 {most} 个线程，而此线程块将有 {count} 个。</translation>
    </message>
    <message>
        <source>The map shows at most {most} rows and columns, and these threads need {rows} × {columns}.</source>
        <translation>图中最多显示 {most} 行和列，而这些线程需要 {rows} × {columns}。</translation>
    </message>
    <message>
        <source>{what} of every thread that ran</source>
        <translation>每个已运行线程的{what}</translation>
    </message>
    <message>
        <source>x within the row</source>
        <translation>行内的 x</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>Click a thread to work out its index. Pale ones lie past the end of the data.</source>
        <translation>点击线程可推算其索引。浅色的线程已超出数据末尾。</translation>
    </message>
    <message>
        <source>CPU beside GPU</source>
        <translation>CPU 与显卡并行</translation>
    </message>
    <message>
        <source>The host works while the card does</source>
        <translation>显卡工作时主机也工作</translation>
    </message>
    <message>
        <source>The CPU&apos;s share of the work, done before the launch or during the kernel.</source>
        <translation>CPU 分担的工作，在启动前或核函数运行期间完成。</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>The card adds n numbers, and the CPU n over this many.</source>
        <translation>显卡对 n 个数做加法，CPU 处理的个数为 n 除以此值。</translation>
    </message>
    <message>
        <source>Of the arrays that are already on the card.</source>
        <translation>已在显卡上的数组的元素数。</translation>
    </message>
    <message>
        <source>CPU work during the kernel</source>
        <translation>CPU 在核函数运行期间工作</translation>
    </message>
    <message>
        <source>CPU work before the launch</source>
        <translation>CPU 在启动前工作</translation>
    </message>
    <message>
        <source>GPU&apos;s elements over CPU&apos;s</source>
        <translation>显卡与 CPU 的元素数之比</translation>
    </message>
    <message>
        <source>before the launch over during it</source>
        <translation>启动前与运行期间的耗时比</translation>
    </message>
    <message>
        <source>Speed-up against the ratio of the work</source>
        <translation>加速比随工作量比例的变化</translation>
    </message>
    <message>
        <source>Timing every ratio in turn</source>
        <translation>正在依次为各比例计时</translation>
    </message>
    <message>
        <source>Before the launch</source>
        <translation>启动前</translation>
    </message>
    <message>
        <source>During the kernel</source>
        <translation>核函数运行期间</translation>
    </message>
    <message>
        <source>Working during the kernel is {gain} as fast as working before it. The gain is greatest, {best}, at a ratio of {ratio}.</source>
        <translation>在核函数运行期间工作，速度是在启动前工作的 {gain}。比例为 {ratio} 时收益最大，达 {best}。</translation>
    </message>
    <message>
        <source>cuRAND: normal numbers</source>
        <translation>cuRAND：正态分布随机数</translation>
    </message>
    <message>
        <source>cuRAND: uniform numbers</source>
        <translation>cuRAND：均匀分布随机数</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation>理论值</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>抽样值</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>库</translation>
    </message>
    <message>
        <source>Thrust, cuBLAS, cuSOLVER and cuRAND: their answers, and their speed.</source>
        <translation>Thrust、cuBLAS、cuSOLVER 和 cuRAND：它们的答案与速度。</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Random numbers in each histogram.</source>
        <translation>每个直方图中的随机数个数。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Of cuRAND&apos;s generator.</source>
        <translation>cuRAND 生成器的种子。</translation>
    </message>
    <message>
        <source>Small problems, each checked</source>
        <translation>小问题，逐一校验</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>库</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>{library} was skipped. {why}</source>
        <translation>已跳过 {library}。{why}</translation>
    </message>
    <message>
        <source>Libraries that ran</source>
        <translation>已运行的库</translation>
    </message>
    <message>
        <source>{count} of the {all} libraries ran, and each gave the known answers. The figures are their best speeds here.</source>
        <translation>{all} 个库中运行了 {count} 个，均给出已知答案。各项指标是它们在本机的最佳速度。</translation>
    </message>
    <message>
        <source>A 2 × 3 times a 3 × 2, each holding 0 to 5 by columns</source>
        <translation>2 × 3 矩阵乘 3 × 2 矩阵，均按列填入 0 到 5</translation>
    </message>
    <message>
        <source>rows ({a}, {b}) and ({c}, {d})</source>
        <translation>两行为 ({a}, {b}) 和 ({c}, {d})</translation>
    </message>
    <message>
        <source>cuBLAS: a product in double</source>
        <translation>cuBLAS：双精度乘积</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>边长</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>cuBLAS</source>
        <translation>cuBLAS</translation>
    </message>
    <message>
        <source>Product in double</source>
        <translation>双精度乘积</translation>
    </message>
    <message>
        <source>Eigenvalues of the rows (0, −i) and (i, 0)</source>
        <translation>两行为 (0, −i) 和 (i, 0) 的矩阵的特征值</translation>
    </message>
    <message>
        <source>{low} and {high}</source>
        <translation>{low} 和 {high}</translation>
    </message>
    <message>
        <source>cuSOLVER: complex eigenvalues</source>
        <translation>cuSOLVER：复矩阵特征值</translation>
    </message>
    <message>
        <source>cuSOLVER</source>
        <translation>cuSOLVER</translation>
    </message>
    <message>
        <source>512 eigenvalues</source>
        <translation>512 个特征值</translation>
    </message>
    <message>
        <source>Mean, normal</source>
        <translation>均值（正态）</translation>
    </message>
    <message>
        <source>Mean, uniform</source>
        <translation>均值（均匀）</translation>
    </message>
    <message>
        <source>Variance, normal</source>
        <translation>方差（正态）</translation>
    </message>
    <message>
        <source>Variance, uniform</source>
        <translation>方差（均匀）</translation>
    </message>
    <message>
        <source>{count} normal numbers; ideally 0 and 1</source>
        <translation>{count} 个正态分布随机数；理论值为 0 和 1</translation>
    </message>
    <message>
        <source>{count} uniform numbers; ideally 1/2 and 1/12</source>
        <translation>{count} 个均匀分布随机数；理论值为 1/2 和 1/12</translation>
    </message>
    <message>
        <source>mean {mean}, variance {variance}</source>
        <translation>均值 {mean}，方差 {variance}</translation>
    </message>
    <message>
        <source>cuRAND: doubles</source>
        <translation>cuRAND：双精度数</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>个数</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>均匀</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正态</translation>
    </message>
    <message>
        <source>CPU, uniform</source>
        <translation>CPU，均匀</translation>
    </message>
    <message>
        <source>Random, 10⁹ a second</source>
        <translation>随机数，10⁹ 个/秒</translation>
    </message>
    <message>
        <source>Running sums of 1 to 10, in containers</source>
        <translation>1 到 10 的前缀和，使用容器</translation>
    </message>
    <message>
        <source>The same, through device pointers</source>
        <translation>同上，使用设备指针</translation>
    </message>
    <message>
        <source>Thrust: running sums</source>
        <translation>Thrust：前缀和</translation>
    </message>
    <message>
        <source>On the card</source>
        <translation>在显卡上</translation>
    </message>
    <message>
        <source>With copies</source>
        <translation>含拷贝</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Scan, 10⁹ a second</source>
        <translation>扫描，10⁹ 个/秒</translation>
    </message>
    <message>
        <source>Wrong result from &quot;{variant}&quot;, so it has no speed: {what}.</source>
        <translation>“{variant}”的结果有误，因此不给出速度：{what}。</translation>
    </message>
    <message>
        <source>A list is full: an atom has more than {capacity} neighbours.</source>
        <translation>列表已满：有原子的邻居超过 {capacity} 个。</translation>
    </message>
    <message>
        <source>a force is off</source>
        <translation>受力有偏差</translation>
    </message>
    <message>
        <source>the lattice&apos;s energy is off</source>
        <translation>晶格能量有偏差</translation>
    </message>
    <message>
        <source>energy is not conserved</source>
        <translation>能量不守恒</translation>
    </message>
    <message>
        <source>Argon</source>
        <translation>氩</translation>
    </message>
    <message>
        <source>Molecular dynamics</source>
        <translation>分子动力学</translation>
    </message>
    <message>
        <source>A crystal of argon, moved by the CPU, by both, and by the card alone.</source>
        <translation>氩晶体，分别由 CPU、两者协同、显卡单独推进。</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>元胞</translation>
    </message>
    <message>
        <source>Along an edge of the crystal, with four atoms in each. Below 5 an atom would meet two images of another.</source>
        <translation>晶体每条边上的元胞数，每个元胞含四个原子。小于 5 时，一个原子会遇到另一原子的两个镜像。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Of 5 fs: so many with the thermostat, and as many again without.</source>
        <translation>每步 5 fs：先控温运行这么多步，再不控温运行同样多步。</translation>
    </message>
    <message>
        <source>Kelvin</source>
        <translation>温度（K）</translation>
    </message>
    <message>
        <source>The thermostat&apos;s temperature.</source>
        <translation>恒温器的温度。</translation>
    </message>
    <message>
        <source>Ours: fused</source>
        <translation>本程序：融合</translation>
    </message>
    <message>
        <source>Forces only</source>
        <translation>仅求力</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>求力</translation>
    </message>
    <message>
        <source>Thermostat off</source>
        <translation>关闭恒温器</translation>
    </message>
    <message>
        <source>Radial distribution</source>
        <translation>径向分布</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>g(r)</source>
        <translation>g(r)</translation>
    </message>
    <message>
        <source>Energy of an atom</source>
        <translation>每原子能量</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>动能</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>势能</translation>
    </message>
    <message>
        <source>A slice one cell thick, coloured by speed</source>
        <translation>一个元胞厚的切片，按速率着色</translation>
    </message>
    <message>
        <source>Forces with integration</source>
        <translation>求力与积分</translation>
    </message>
    <message>
        <source>Integration</source>
        <translation>积分</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>传输</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Steps that fitted the time cap for &quot;{way}&quot;: {steps}.</source>
        <translation>“{way}”在时限内完成的步数：{steps}。</translation>
    </message>
    <message>
        <source>Atom·steps a second</source>
        <translation>原子·步/秒</translation>
    </message>
    <message>
        <source>{count} million</source>
        <translation>{count} 百万</translation>
    </message>
    <message>
        <source>Where a step&apos;s time goes</source>
        <translation>每步的耗时分布</translation>
    </message>
    <message>
        <source>From a separate run that waits for the card after each stage.</source>
        <translation>来自另一次运行，其中每个阶段后都等待显卡完成。</translation>
    </message>
    <message>
        <source>Speed against size, in short runs from the lattice</source>
        <translation>速度随规模的变化（从晶格出发的短时运行）</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Atoms</source>
        <translation>原子数</translation>
    </message>
    <message>
        <source>i7-8750H</source>
        <translation>i7-8750H</translation>
    </message>
    <message>
        <source>RTX 2070, forces only</source>
        <translation>RTX 2070，仅求力</translation>
    </message>
    <message>
        <source>RTX 2070, whole</source>
        <translation>RTX 2070，全部</translation>
    </message>
    <message>
        <source>Timing {atoms} atoms</source>
        <translation>正在为 {atoms} 个原子计时</translation>
    </message>
    <message>
        <source>Holding the temperature</source>
        <translation>正在控温</translation>
    </message>
    <message>
        <source>Running free</source>
        <translation>正在自由演化</translation>
    </message>
    <message>
        <source>Total energy of an atom</source>
        <translation>每原子总能量</translation>
    </message>
    <message>
        <source>Potential energy of an atom</source>
        <translation>每原子势能</translation>
    </message>
    <message>
        <source>Energy wobble</source>
        <translation>能量涨落</translation>
    </message>
    <message>
        <source>Lattice, eV</source>
        <translation>晶格能量，eV</translation>
    </message>
    <message>
        <source>Order of the lattice</source>
        <translation>晶格有序度</translation>
    </message>
    <message>
        <source>Rebuilds of the lists</source>
        <translation>列表重建次数</translation>
    </message>
    <message>
        <source>At {temperature} the {atoms} atoms keep their lattice. A step takes {time}, and {rebuilds} of {steps} steps rebuilt the lists.</source>
        <translation>在 {temperature} 下，{atoms} 个原子保持晶格结构。每步耗时 {time}，{steps} 步中有 {rebuilds} 步重建了列表。</translation>
    </message>
    <message>
        <source>At {temperature} the {atoms} atoms have melted. A step takes {time}, and {rebuilds} of {steps} steps rebuilt the lists.</source>
        <translation>在 {temperature} 下，{atoms} 个原子已熔化。每步耗时 {time}，{steps} 步中有 {rebuilds} 步重建了列表。</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>邻居</translation>
    </message>
    <message>
        <source>Neighbour lists</source>
        <translation>邻居列表</translation>
    </message>
    <message>
        <source>Who is near whom: with atomics, without them, and through cells.</source>
        <translation>谁与谁相邻：用原子操作、不用原子操作，以及用元胞。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>A table with a point on each line: x and y, or x, y and z.</source>
        <translation>每行一个点的表格：x 和 y，或 x、y 和 z。</translation>
    </message>
    <message>
        <source>Graphene</source>
        <translation>石墨烯</translation>
    </message>
    <message>
        <source>Cut-off</source>
        <translation>截断半径</translation>
    </message>
    <message>
        <source>Two points are neighbours if their distance is strictly below this.</source>
        <translation>两点距离严格小于此值时互为邻居。</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>The room in each list. A point with more neighbours is an error.</source>
        <translation>每个列表的容量。某点的邻居数超出时会报错。</translation>
    </message>
    <message>
        <source>As needed</source>
        <translation>按需</translation>
    </message>
    <message>
        <source>Atomics</source>
        <translation>原子操作</translation>
    </message>
    <message>
        <source>No atomics</source>
        <translation>无原子操作</translation>
    </message>
    <message>
        <source>All pairs on the card</source>
        <translation>在显卡上遍历所有点对</translation>
    </message>
    <message>
        <source>{file} is empty.</source>
        <translation>{file} 为空。</translation>
    </message>
    <message>
        <source>{file} is not text. Points are read from a table of two or three columns.</source>
        <translation>{file} 不是文本。点须从两列或三列的表格读取。</translation>
    </message>
    <message>
        <source>{file}, line {line}: a point has two or three coordinates, and this row has {count}.</source>
        <translation>{file} 第 {line} 行：一个点应有两个或三个坐标，而此行有 {count} 个。</translation>
    </message>
    <message>
        <source>{file}, line {line}: there are more points than the limit of {limit}.</source>
        <translation>{file} 第 {line} 行：点数超过上限 {limit}。</translation>
    </message>
    <message>
        <source>{file} begins with a count of {count} points, and holds {found}.</source>
        <translation>{file} 开头声明有 {count} 个点，实际有 {found} 个。</translation>
    </message>
    <message>
        <source>A list is full: point {point} has more than {limit} neighbours, which is the limit. Lower the cut-off.</source>
        <translation>列表已满：点 {point} 的邻居数超过上限 {limit}。请减小截断半径。</translation>
    </message>
    <message>
        <source>The points are too far apart for a float to resolve this cut-off. Use --precision fp64.</source>
        <translation>各点相距太远，单精度无法分辨此截断半径。请使用 --precision fp64。</translation>
    </message>
    <message>
        <source>The points are too far apart for a double to resolve this cut-off.</source>
        <translation>各点相距太远，双精度无法分辨此截断半径。</translation>
    </message>
    <message>
        <source>A list is full: point {point} has {count} neighbours, and --capacity is {capacity}.</source>
        <translation>列表已满：点 {point} 有 {count} 个邻居，而 --capacity 为 {capacity}。</translation>
    </message>
    <message>
        <source>{count} lists of {capacity} would pass the limit of {limit} entries. Lower the cut-off or the capacity.</source>
        <translation>{count} 个容量为 {capacity} 的列表将超过 {limit} 项的上限。请减小截断半径或容量。</translation>
    </message>
    <message>
        <source>Points, by their number of neighbours</source>
        <translation>各点，按邻居数着色</translation>
    </message>
    <message>
        <source>Points seen along z, by their number of neighbours</source>
        <translation>沿 z 方向看各点，按邻居数着色</translation>
    </message>
    <message>
        <source>One point in {stride} is drawn.</source>
        <translation>每 {stride} 个点绘制一个。</translation>
    </message>
    <message>
        <source>How many points have so many neighbours</source>
        <translation>各邻居数对应的点数</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>配对数</translation>
    </message>
    <message>
        <source>Longest list</source>
        <translation>最长列表</translation>
    </message>
    <message>
        <source>22,464 atoms of graphene</source>
        <translation>石墨烯的 22,464 个原子</translation>
    </message>
    <message>
        <source>CPU, all pairs</source>
        <translation>CPU，所有点对</translation>
    </message>
    <message>
        <source>RTX 2070 laptop</source>
        <translation>RTX 2070 笔记本</translation>
    </message>
    <message>
        <source>{way}: skipped, as it takes too long above {limit} points.</source>
        <translation>{way}：已跳过，超过 {limit} 个点时耗时过长。</translation>
    </message>
    <message>
        <source>Counting neighbours</source>
        <translation>正在统计邻居</translation>
    </message>
    <message>
        <source>Some distances are so near the cut-off that rounding decides. In double there are {pairs} pairs.</source>
        <translation>有些距离非常接近截断半径，结果取决于舍入。双精度下有 {pairs} 对。</translation>
    </message>
    <message>
        <source>CPU, cells</source>
        <translation>CPU，元胞</translation>
    </message>
    <message>
        <source>Time to build every list</source>
        <translation>构建全部列表的耗时</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>There are {pairs} pairs among {points} points.</source>
        <translation>{points} 个点中有 {pairs} 对邻居。</translation>
    </message>
    <message>
        <source>Every search finds the same {pairs} pairs among {points} points. The fastest ({best}) is {gain} as fast as the slowest ({worst}).</source>
        <translation>各种搜索都在 {points} 个点中找到相同的 {pairs} 对邻居。最快者（{best}）的速度是最慢者（{worst}）的 {gain}。</translation>
    </message>
    <message>
        <source>Trying tile {tile} in {precision}</source>
        <translation>正在尝试分块 {tile}、{precision}</translation>
    </message>
    <message>
        <source>Tile sizes at the same bound on the error</source>
        <translation>相同误差上界下的各分块大小</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>分块</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>分块</translation>
    </message>
    <message>
        <source>Whole call</source>
        <translation>完整调用</translation>
    </message>
    <message>
        <source>Tile {tile}</source>
        <translation>分块 {tile}</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>稠密</translation>
    </message>
    <message>
        <source>The same, fastest first</source>
        <translation>同上，由快到慢</translation>
    </message>
    <message>
        <source>τ</source>
        <translation>τ</translation>
    </message>
    <message>
        <source>Products kept</source>
        <translation>保留的乘积</translation>
    </message>
    <message>
        <source>Error, estimated</source>
        <translation>误差（估算）</translation>
    </message>
    <message>
        <source>Relative error</source>
        <translation>相对误差</translation>
    </message>
    <message>
        <source>Skipping stays within {accepted}, but {precision} adds {rounding} by rounding, and the two together do not.</source>
        <translation>跳过带来的误差未超过 {accepted}，但 {precision} 的舍入又增加 {rounding}，两者合计便超出了。</translation>
    </message>
    <message>
        <source>{precision} cannot meet a max-error of {accepted}: its rounding alone gives {rounding}. Use --precision {wider}, or --max-error {reachable}.</source>
        <translation>{precision} 无法满足 {accepted} 的 max-error：仅舍入误差就有 {rounding}。请使用 --precision {wider} 或 --max-error {reachable}。</translation>
    </message>
    <message>
        <source>No precision can meet a max-error of {accepted}: rounding in {precision} alone gives {rounding}. Use --max-error {reachable}.</source>
        <translation>任何精度都无法满足 {accepted} 的 max-error：仅 {precision} 的舍入误差就有 {rounding}。请使用 --max-error {reachable}。</translation>
    </message>
    <message>
        <source>Tile {tile} in {precision} was left out, as it would not fit or would take too long.</source>
        <translation>已略过分块 {tile}、{precision}，因为内存不足或耗时过长。</translation>
    </message>
    <message>
        <source>Sparsity</source>
        <translation>稀疏性</translation>
    </message>
    <message>
        <source>Threshold τ</source>
        <translation>阈值 τ</translation>
    </message>
    <message>
        <source>Error against τ</source>
        <translation>误差随 τ 的变化</translation>
    </message>
    <message>
        <source>Absolute error</source>
        <translation>绝对误差</translation>
    </message>
    <message>
        <source>bound on skipping</source>
        <translation>跳过误差上界</translation>
    </message>
    <message>
        <source>error of C</source>
        <translation>C 的误差</translation>
    </message>
    <message>
        <source>Work against τ</source>
        <translation>计算量随 τ 的变化</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>all that are not empty</source>
        <translation>全部非空</translation>
    </message>
    <message>
        <source>Work in both orders</source>
        <translation>两种顺序下的计算量</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>as given</source>
        <translation>原顺序</translation>
    </message>
    <message>
        <source>reordered</source>
        <translation>重排后</translation>
    </message>
    <message>
        <source>Bound on skipping</source>
        <translation>跳过误差上界</translation>
    </message>
    <message>
        <source>Skipping</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Rounding in {precision}</source>
        <translation>{precision} 舍入</translation>
    </message>
    <message>
        <source>Both together</source>
        <translation>两者合计</translation>
    </message>
    <message>
        <source>Where the error comes from</source>
        <translation>误差来源</translation>
    </message>
    <message>
        <source>The non-empty tiles of A, B and C need {needed}, and do not fit in the {free} that is free. If the entries are scattered, try reordering with --reorder rcm, or a smaller --tile.</source>
        <translation>A、B 和 C 的非空分块需要 {needed}，可用的 {free} 放不下。若元素分布零散，可尝试用 --reorder rcm 重排，或减小 --tile。</translation>
    </message>
    <message>
        <source>{precision} needs a GPU. The CPU takes fp32 and fp64.</source>
        <translation>{precision} 需要显卡。CPU 支持 fp32 和 fp64。</translation>
    </message>
    <message>
        <source>Matrix A</source>
        <translation>矩阵 A</translation>
    </message>
    <message>
        <source>Matrix Market, .npy, .npz or a table of numbers, in place of a generated matrix.</source>
        <translation>Matrix Market、.npy、.npz 或数值表格，用来代替生成的矩阵。</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>自动生成</translation>
    </message>
    <message>
        <source>Matrix B</source>
        <translation>矩阵 B</translation>
    </message>
    <message>
        <source>A file like that of A. Without one, B is A.</source>
        <translation>文件格式同 A。未指定时 B 即为 A。</translation>
    </message>
    <message>
        <source>Same as A</source>
        <translation>同 A</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>Exponential is scale·decay^|i−j|. Algebraic is scale/(|i−j|^decay + 1). Ones is scale everywhere. Cluster is scale·decay^distance between points in three dimensions, in random order. Random fills some tiles, and others in B.</source>
        <translation>“指数”为 scale·decay^|i−j|。“代数”为 scale/(|i−j|^decay + 1)。“全一”处处为 scale。“团簇”为 scale·decay^distance，distance 是随机排列的三维点之间的距离。“随机”填充部分分块，B 中则填充另一些。</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>Algebraic</source>
        <translation>代数</translation>
    </message>
    <message>
        <source>Ones</source>
        <translation>全一</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>团簇</translation>
    </message>
    <message>
        <source>Random tiles</source>
        <translation>随机分块</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>The side of the generated matrix.</source>
        <translation>生成矩阵的边长。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>幅值</translation>
    </message>
    <message>
        <source>The largest entries.</source>
        <translation>最大元素的值。</translation>
    </message>
    <message>
        <source>Decay</source>
        <translation>衰减</translation>
    </message>
    <message>
        <source>How the entries fall away from the diagonal.</source>
        <translation>元素远离对角线时如何衰减。</translation>
    </message>
    <message>
        <source>Chooses the points.</source>
        <translation>决定各点的选取。</translation>
    </message>
    <message>
        <source>Tiles filled</source>
        <translation>分块填充率</translation>
    </message>
    <message>
        <source>The share of the tiles that are not empty.</source>
        <translation>非空分块所占的比例。</translation>
    </message>
    <message>
        <source>Reverse Cuthill–McKee moves the significant entries of a square A towards the diagonal. The product comes back in the order given.</source>
        <translation>逆 Cuthill–McKee 算法将方阵 A 的显著元素移向对角线。乘积仍按原顺序返回。</translation>
    </message>
    <message>
        <source>As given</source>
        <translation>原顺序</translation>
    </message>
    <message>
        <source>By RCM</source>
        <translation>RCM 重排</translation>
    </message>
    <message>
        <source>A product of two tiles is kept if the product of their norms exceeds this.</source>
        <translation>两个分块的范数之积超过此值时，保留它们的乘积。</translation>
    </message>
    <message>
        <source>found</source>
        <translation>自动求得</translation>
    </message>
    <message>
        <source>Share to keep</source>
        <translation>保留比例</translation>
    </message>
    <message>
        <source>Finds the τ that keeps as near to this share of all tile products as ties allow, without going over.</source>
        <translation>求出 τ，使保留的乘积占全部分块乘积的比例在并列值允许的范围内尽量接近此值，且不超过它。</translation>
    </message>
    <message>
        <source>by τ</source>
        <translation>由 τ 决定</translation>
    </message>
    <message>
        <source>Error to accept</source>
        <translation>容许误差</translation>
    </message>
    <message>
        <source>Finds the τ that skips the most while the bound on the relative error stays within this.</source>
        <translation>求出 τ，在相对误差上界不超过此值的前提下跳过最多。</translation>
    </message>
    <message>
        <source>How A and B are stored and multiplied. tf32, fp16 and bf16 need a GPU, and add up in fp32.</source>
        <translation>A 和 B 的存储与相乘精度。tf32、fp16 和 bf16 需要显卡，并以 fp32 累加。</translation>
    </message>
    <message>
        <source>fp32</source>
        <translation>fp32</translation>
    </message>
    <message>
        <source>fp64</source>
        <translation>fp64</translation>
    </message>
    <message>
        <source>tf32 (GPU)</source>
        <translation>tf32（显卡）</translation>
    </message>
    <message>
        <source>fp16 (GPU)</source>
        <translation>fp16（显卡）</translation>
    </message>
    <message>
        <source>bf16 (GPU)</source>
        <translation>bf16（显卡）</translation>
    </message>
    <message>
        <source>Pieces per card</source>
        <translation>每卡份数</translation>
    </message>
    <message>
        <source>With several cards, the rows of C are cut into this many pieces for each.</source>
        <translation>使用多张显卡时，C 按行切分，每张显卡分到这么多份。</translation>
    </message>
    <message>
        <source>Portable kernels</source>
        <translation>通用核函数</translation>
    </message>
    <message>
        <source>Leaves Hopper&apos;s own instructions unused, as on any other card.</source>
        <translation>不使用 Hopper 专有指令，与其他显卡一样。</translation>
    </message>
    <message>
        <source>Compare others</source>
        <translation>对比其他配置</translation>
    </message>
    <message>
        <source>Also runs other thresholds, tiles, precisions and kernels, for their charts and the advice.</source>
        <translation>同时运行其他阈值、分块、精度和核函数，以生成相应图表和建议。</translation>
    </message>
    <message>
        <source>Product C</source>
        <translation>乘积 C</translation>
    </message>
    <message>
        <source>Writes C for NumPy, or as Matrix Market.</source>
        <translation>将 C 写为 NumPy 或 Matrix Market 格式。</translation>
    </message>
    <message>
        <source>Outlined row</source>
        <translation>框选行</translation>
    </message>
    <message>
        <source>With --tile-column, outlines the tiles that this tile of C uses. From 0.</source>
        <translation>与 --tile-column 配合，框出 C 的这个分块所用到的分块。从 0 开始。</translation>
    </message>
    <message>
        <source>Outlined column</source>
        <translation>框选列</translation>
    </message>
    <message>
        <source>See --tile-row.</source>
        <translation>参见 --tile-row。</translation>
    </message>
    <message>
        <source>Adds this area of the map &quot;{map}&quot; in detail, in tiles.</source>
        <translation>添加“{map}”图中此区域的细节，以分块为单位。</translation>
    </message>
    <message>
        <source>Norm map (SpAMM)</source>
        <translation>范数图（SpAMM）</translation>
    </message>
    <message>
        <source>Norm-map sparsity</source>
        <translation>范数图稀疏性</translation>
    </message>
    <message>
        <source>A matrix product that skips pairs of tiles whose norms are small.</source>
        <translation>跳过小范数分块对的矩阵乘积。</translation>
    </message>
    <message>
        <source>Trying other thresholds</source>
        <translation>正在尝试其他阈值</translation>
    </message>
    <message>
        <source>Timing other thresholds</source>
        <translation>正在为其他阈值计时</translation>
    </message>
    <message>
        <source>Every tile product is empty, so there is nothing for τ to skip.</source>
        <translation>所有分块乘积都为空，τ 没有可跳过的内容。</translation>
    </message>
    <message>
        <source>τ skips {share} of the {nonzero} tile products that are not empty anyway.</source>
        <translation>在原本非空的 {nonzero} 个分块乘积中，τ 跳过了 {share}。</translation>
    </message>
    <message>
        <source>τ skips {share} of the {nonzero} non-empty tile products, at a relative error of {error}.</source>
        <translation>τ 跳过了 {nonzero} 个非空分块乘积中的 {share}，相对误差为 {error}。</translation>
    </message>
    <message>
        <source>τ skips {share} of the {nonzero} non-empty tile products, but dense is faster here: SpAMM has {speed} its speed, at a relative error of {error}.</source>
        <translation>τ 跳过了 {nonzero} 个非空分块乘积中的 {share}，但此处稠密乘积更快：SpAMM 的速度是它的 {speed}，相对误差为 {error}。</translation>
    </message>
    <message>
        <source>τ skips {share} of the {nonzero} non-empty tile products: {speed} the speed of the dense product, at a relative error of {error}.</source>
        <translation>τ 跳过了 {nonzero} 个非空分块乘积中的 {share}：速度是稠密乘积的 {speed}，相对误差为 {error}。</translation>
    </message>
    <message>
        <source>Tile products kept</source>
        <translation>保留的分块乘积</translation>
    </message>
    <message>
        <source>{kept} of {total}</source>
        <translation>{kept} / {total}</translation>
    </message>
    <message>
        <source>Non-empty tile products</source>
        <translation>非空分块乘积</translation>
    </message>
    <message>
        <source>All tile products</source>
        <translation>全部分块乘积</translation>
    </message>
    <message>
        <source>Norm of A</source>
        <translation>A 的范数</translation>
    </message>
    <message>
        <source>Kept before reordering</source>
        <translation>重排前保留数</translation>
    </message>
    <message>
        <source>Absolute error, as AB = 0</source>
        <translation>绝对误差（因 AB = 0）</translation>
    </message>
    <message>
        <source>Error bound</source>
        <translation>误差上界</translation>
    </message>
    <message>
        <source>Error from skipping</source>
        <translation>跳过误差</translation>
    </message>
    <message>
        <source>Error from rounding</source>
        <translation>舍入误差</translation>
    </message>
    <message>
        <source>Speed-up over dense</source>
        <translation>相对稠密的加速比</translation>
    </message>
    <message>
        <source>SpAMM, whole call</source>
        <translation>SpAMM 完整调用</translation>
    </message>
    <message>
        <source>Dense product</source>
        <translation>稠密乘积</translation>
    </message>
    <message>
        <source>Norm maps</source>
        <translation>范数图</translation>
    </message>
    <message>
        <source>Planning and repacking</source>
        <translation>规划与重新打包</translation>
    </message>
    <message>
        <source>Kept products</source>
        <translation>保留的乘积</translation>
    </message>
    <message>
        <source>Norm maps, read at</source>
        <translation>范数图读取速度</translation>
    </message>
    <message>
        <source>Fastest tile</source>
        <translation>最快的分块</translation>
    </message>
    <message>
        <source>Its τ</source>
        <translation>其 τ</translation>
    </message>
    <message>
        <source>Its whole call</source>
        <translation>其完整调用</translation>
    </message>
    <message>
        <source>τ skips {share} of the {nonzero} non-empty tile products. Use tile {tile}, {precision} and τ = {tau}: {time}, at a relative error of {error}.</source>
        <translation>τ 跳过了 {nonzero} 个非空分块乘积中的 {share}。建议使用分块 {tile}、{precision} 和 τ = {tau}：耗时 {time}，相对误差为 {error}。</translation>
    </message>
    <message>
        <source>τ skips {share} of the {nonzero} non-empty tile products. Use tile {tile}, {precision} and τ = {tau}: {speed} the speed of the dense product, at a relative error of {error}.</source>
        <translation>τ 跳过了 {nonzero} 个非空分块乘积中的 {share}。建议使用分块 {tile}、{precision} 和 τ = {tau}：速度是稠密乘积的 {speed}，相对误差为 {error}。</translation>
    </message>
    <message>
        <source>τ skips {share} of the {nonzero} non-empty tile products, but dense is faster here: at best, with tile {tile} and {precision}, SpAMM has {speed} its speed, at a relative error of {error}.</source>
        <translation>τ 跳过了 {nonzero} 个非空分块乘积中的 {share}，但此处稠密乘积更快：即使用最佳的分块 {tile} 和 {precision}，SpAMM 的速度也只有它的 {speed}，相对误差为 {error}。</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>工作空间</translation>
    </message>
    <message>
        <source>SpAMM took the Hopper path.</source>
        <translation>SpAMM 使用了 Hopper 路径。</translation>
    </message>
    <message>
        <source>SpAMM took the portable path.</source>
        <translation>SpAMM 使用了通用路径。</translation>
    </message>
    <message>
        <source>The dense product is cuBLAS on the first card alone, at the same precision.</source>
        <translation>稠密乘积由 cuBLAS 仅在第一张显卡上以相同精度计算。</translation>
    </message>
    <message>
        <source>The dense product is cuBLAS, at the same precision.</source>
        <translation>稠密乘积由 cuBLAS 以相同精度计算。</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translation>全局内存</translation>
    </message>
    <message>
        <source>Shared tiles</source>
        <translation>共享内存分块</translation>
    </message>
    <message>
        <source>Register tiles</source>
        <translation>寄存器分块</translation>
    </message>
    <message>
        <source>Tensor cores, {precision}</source>
        <translation>张量核心，{precision}</translation>
    </message>
    <message>
        <source>Hopper path, {precision}</source>
        <translation>Hopper 路径，{precision}</translation>
    </message>
    <message>
        <source>Its lowest rungs would take too long.</source>
        <translation>其最低几级耗时过长。</translation>
    </message>
    <message>
        <source>Dense cuBLAS, {precision}</source>
        <translation>稠密 cuBLAS，{precision}</translation>
    </message>
    <message>
        <source>Climbing the ladder</source>
        <translation>正在逐级运行</translation>
    </message>
    <message>
        <source>The squares of these entries are beyond the simple norm kernels.</source>
        <translation>这些元素的平方超出了简单范数核函数的范围。</translation>
    </message>
    <message>
        <source>1 entry a thread</source>
        <translation>每线程 1 个元素</translation>
    </message>
    <message>
        <source>8 entries a thread</source>
        <translation>每线程 8 个元素</translation>
    </message>
    <message>
        <source>Strips and shuffles</source>
        <translation>条带与洗牌</translation>
    </message>
    <message>
        <source>pin rate</source>
        <translation>引脚带宽</translation>
    </message>
    <message>
        <source>A ladder was left out. {why}</source>
        <translation>已略过一组阶梯。{why}</translation>
    </message>
    <message>
        <source>Comparing the splits</source>
        <translation>正在比较划分方式</translation>
    </message>
    <message>
        <source>Equal work</source>
        <translation>等计算量</translation>
    </message>
    <message>
        <source>Equal rows</source>
        <translation>等行数</translation>
    </message>
    <message>
        <source>Sending A and B</source>
        <translation>发送 A 和 B</translation>
    </message>
    <message>
        <source>Gathering C</source>
        <translation>收集 C</translation>
    </message>
    <message>
        <source>The workers share a card, so they take turns on it, and no split can make the product faster.</source>
        <translation>各工作线程共用一张显卡，只能轮流使用，因此任何划分都无法加快乘积计算。</translation>
    </message>
    <message>
        <source>Tile norms of B</source>
        <translation>B 的分块范数</translation>
    </message>
    <message>
        <source>Products per tile of C</source>
        <translation>C 各分块的乘积数</translation>
    </message>
    <message>
        <source>Entry, in float64</source>
        <translation>元素（float64）</translation>
    </message>
    <message>
        <source>Tile norms of A</source>
        <translation>A 的分块范数</translation>
    </message>
    <message>
        <source>A as given: {kept} products kept</source>
        <translation>原顺序的 A：保留 {kept} 个乘积</translation>
    </message>
    <message>
        <source>A reordered: {kept} products kept</source>
        <translation>重排后的 A：保留 {kept} 个乘积</translation>
    </message>
    <message>
        <source>Bound on skipping, by tile of C</source>
        <translation>C 各分块的跳过误差上界</translation>
    </message>
    <message>
        <source>True error, by tile of C</source>
        <translation>C 各分块的真实误差</translation>
    </message>
    <message>
        <source>Error over ‖AB‖</source>
        <translation>误差 / ‖AB‖</translation>
    </message>
    <message>
        <source>The dense product was not timed. {why}</source>
        <translation>未对稠密乘积计时。{why}</translation>
    </message>
    <message>
        <source>It would take too long on this CPU.</source>
        <translation>在此 CPU 上耗时过长。</translation>
    </message>
    <message>
        <source>Its {size} do not fit in memory.</source>
        <translation>内存放不下它所需的 {size}。</translation>
    </message>
    <message>
        <source>The dense product is OpenBLAS, with its {kernel} kernel on {threads} threads.</source>
        <translation>稠密乘积由 OpenBLAS 计算，使用其 {kernel} 核函数和 {threads} 个线程。</translation>
    </message>
    <message>
        <source>Generating the matrix</source>
        <translation>正在生成矩阵</translation>
    </message>
    <message>
        <source>The shapes do not multiply: A is {m} × {k} and B is {rows} × {n}.</source>
        <translation>形状不匹配，无法相乘：A 为 {m} × {k}，B 为 {rows} × {n}。</translation>
    </message>
    <message>
        <source>The shapes do not multiply: A is {m} × {k}, and B is A unless it is given. Choose a B with {k} rows.</source>
        <translation>形状不匹配，无法相乘：A 为 {m} × {k}，而未指定 B 时 B 即为 A。请选择有 {k} 行的 B。</translation>
    </message>
    <message>
        <source>--reorder rcm needs a square A, and this one is {rows} × {columns}.</source>
        <translation>--reorder rcm 要求 A 为方阵，而当前为 {rows} × {columns}。</translation>
    </message>
    <message>
        <source>Reordering</source>
        <translation>正在重排</translation>
    </message>
    <message>
        <source>Cutting it into tiles</source>
        <translation>正在切分为分块</translation>
    </message>
    <message>
        <source>The product overflows even fp64. Scale the matrices down.</source>
        <translation>即使用 fp64，乘积也会溢出。请缩小矩阵的数值。</translation>
    </message>
    <message>
        <source>Norms</source>
        <translation>范数</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>规划</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>乘积</translation>
    </message>
    <message>
        <source>Where the call&apos;s time goes</source>
        <translation>调用的耗时分布</translation>
    </message>
    <message>
        <source>Speed-up against the share kept</source>
        <translation>加速比随保留比例的变化</translation>
    </message>
    <message>
        <source>Non-empty products kept</source>
        <translation>保留的非空乘积</translation>
    </message>
    <message>
        <source>over dense</source>
        <translation>相对稠密</translation>
    </message>
    <message>
        <source>over τ = 0</source>
        <translation>相对 τ = 0</translation>
    </message>
    <message>
        <source>ideal</source>
        <translation>理想</translation>
    </message>
    <message>
        <source>as fast as dense</source>
        <translation>与稠密持平</translation>
    </message>
    <message>
        <source>even at {share}</source>
        <translation>{share} 时持平</translation>
    </message>
    <message>
        <source>The product, rung by rung</source>
        <translation>乘积，逐级对比</translation>
    </message>
    <message>
        <source>Norms of A, read from the L2 cache</source>
        <translation>A 的范数，从 L2 缓存读取</translation>
    </message>
    <message>
        <source>Norms of A, rung by rung</source>
        <translation>A 的范数，逐级对比</translation>
    </message>
    <message>
        <source>Bytes read</source>
        <translation>读取字节数</translation>
    </message>
    <message>
        <source>Sending A and B out, multiplying, and gathering C</source>
        <translation>分发 A 和 B、相乘并收集 C</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>工作线程</translation>
    </message>
    <message>
        <source>Worker {n}, card {card}</source>
        <translation>工作线程 {n}，显卡 {card}</translation>
    </message>
    <message>
        <source>Each worker&apos;s load</source>
        <translation>各工作线程的负载</translation>
    </message>
    <message>
        <source>equal work</source>
        <translation>等计算量</translation>
    </message>
    <message>
        <source>equal rows</source>
        <translation>等行数</translation>
    </message>
    <message>
        <source>Worker {n}</source>
        <translation>工作线程 {n}</translation>
    </message>
    <message>
        <source>The two splits, and the copies</source>
        <translation>两种划分方式及拷贝</translation>
    </message>
    <message>
        <source>Until the last worker is done</source>
        <translation>直到最后一个工作线程完成</translation>
    </message>
    <message>
        <source>Measuring the tiles</source>
        <translation>正在测量分块</translation>
    </message>
    <message>
        <source>Forming the float64 reference</source>
        <translation>正在计算 float64 参考值</translation>
    </message>
    <message>
        <source>Checking and timing</source>
        <translation>正在校验并计时</translation>
    </message>
    <message>
        <source>Storing the matrices</source>
        <translation>正在存储矩阵</translation>
    </message>
    <message>
        <source>The product overflows this precision, whose largest number is {largest}. Scale the matrices down.</source>
        <translation>乘积在此精度下溢出，其最大可表示值为 {largest}。请缩小矩阵的数值。</translation>
    </message>
    <message>
        <source>The tile of C in row {row}, column {column} keeps {kept} of its {all} products.</source>
        <translation>C 第 {row} 行、第 {column} 列的分块保留了 {all} 个乘积中的 {kept} 个。</translation>
    </message>
    <message>
        <source>Copy and compute</source>
        <translation>拷贝与计算</translation>
    </message>
    <message>
        <source>Copy and compute overlap</source>
        <translation>拷贝与计算重叠</translation>
    </message>
    <message>
        <source>Upload, compute and download, in one piece and in overlapping chunks.</source>
        <translation>上传、计算和下载：整体执行与分段重叠执行。</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>The vector add uploads two arrays for each one that it downloads.</source>
        <translation>向量加法每上传两个数组，下载一个。</translation>
    </message>
    <message>
        <source>sin² + cos²</source>
        <translation>sin² + cos²</translation>
    </message>
    <message>
        <source>Vector add</source>
        <translation>向量加法</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Bytes of floats in each array.</source>
        <translation>每个单精度数组的字节数。</translation>
    </message>
    <message>
        <source>Kernel&apos;s work</source>
        <translation>核函数计算量</translation>
    </message>
    <message>
        <source>How often the kernel repeats its arithmetic for each float.</source>
        <translation>核函数对每个单精度数重复运算的次数。</translation>
    </message>
    <message>
        <source>Host memory</source>
        <translation>主机内存</translation>
    </message>
    <message>
        <source>What the streams copy from and to. Write-combined memory is slow to read, so it holds only the input.</source>
        <translation>各流拷贝所用的主机内存。写合并内存读取很慢，因此只存放输入。</translation>
    </message>
    <message>
        <source>As a CUDA graph</source>
        <translation>使用 CUDA 图</translation>
    </message>
    <message>
        <source>The calls are captured once, and launched with one call.</source>
        <translation>各调用只捕获一次，之后通过一次调用启动。</translation>
    </message>
    <message>
        <source>The size holds {count} whole floats.</source>
        <translation>此大小可容纳 {count} 个完整的单精度数。</translation>
    </message>
    <message>
        <source>Events cannot look into a graph, so the timeline shows the same work issued call by call.</source>
        <translation>事件无法探查图的内部，因此时间线显示的是逐个调用提交的相同工作。</translation>
    </message>
    <message>
        <source>Tracing</source>
        <translation>正在跟踪</translation>
    </message>
    <message>
        <source>Timing smaller sizes</source>
        <translation>正在为较小规模计时</translation>
    </message>
    <message>
        <source>{size}</source>
        <translation>{size}</translation>
    </message>
    <message>
        <source>Speed-up over one stream, depth first</source>
        <translation>相对单流的加速比，深度优先</translation>
    </message>
    <message>
        <source>Speed-up over one stream, breadth first</source>
        <translation>相对单流的加速比，广度优先</translation>
    </message>
    <message>
        <source>Breadth first&apos;s time over depth first&apos;s</source>
        <translation>广度优先与深度优先的耗时比</translation>
    </message>
    <message>
        <source>Dimmed cells differ from 1 by less than their noise.</source>
        <translation>变暗的单元格与 1 的差异小于其噪声。</translation>
    </message>
    <message>
        <source>The book&apos;s vector add of 16 MiB</source>
        <translation>原书的 16 MiB 向量加法</translation>
    </message>
    <message>
        <source>depth first</source>
        <translation>深度优先</translation>
    </message>
    <message>
        <source>One stream overlaps nothing. Pinned memory alone gives {pinning} the speed of pageable.</source>
        <translation>单流没有任何重叠。仅使用锁页内存，速度就是可分页内存的 {pinning}。</translation>
    </message>
    <message>
        <source>{k} streams are {gain} as fast as one, on top of the {pinning} from pinning the memory.</source>
        <translation>在锁页内存带来的 {pinning} 之上，{k} 个流的速度又是单流的 {gain}。</translation>
    </message>
    <message>
        <source>{k} streams take {loss} as long as one: the extra calls cost more than overlap saves.</source>
        <translation>{k} 个流的耗时是单流的 {loss}：额外调用的开销超过了重叠的收益。</translation>
    </message>
    <message>
        <source>{k} streams are no faster than one, to within the noise.</source>
        <translation>在噪声范围内，{k} 个流并不比单流快。</translation>
    </message>
    <message>
        <source>One stream, pageable</source>
        <translation>单流，可分页</translation>
    </message>
    <message>
        <source>One stream, pinned</source>
        <translation>单流，锁页</translation>
    </message>
    <message>
        <source>Wrong when read</source>
        <translation>读取时有误</translation>
    </message>
    <message>
        <source>1 stream</source>
        <translation>1 个流</translation>
    </message>
    <message>
        <source>{k} streams</source>
        <translation>{k} 个流</translation>
    </message>
    <message>
        <source>Speed-up over pinned</source>
        <translation>相对锁页的加速比</translation>
    </message>
    <message>
        <source>Over pageable</source>
        <translation>相对可分页</translation>
    </message>
    <message>
        <source>Time against stream count</source>
        <translation>耗时随流数的变化</translation>
    </message>
    <message>
        <source>breadth first</source>
        <translation>广度优先</translation>
    </message>
    <message>
        <source>the link&apos;s limit: both copies at once</source>
        <translation>链路极限：双向同时拷贝</translation>
    </message>
    <message>
        <source>one stream</source>
        <translation>单流</translation>
    </message>
    <message>
        <source>{k}, depth first</source>
        <translation>{k}，深度优先</translation>
    </message>
    <message>
        <source>{k}, breadth first</source>
        <translation>{k}，广度优先</translation>
    </message>
    <message>
        <source>{k}, as a graph</source>
        <translation>{k}，使用图</translation>
    </message>
    <message>
        <source>graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>{k}, with the mistake</source>
        <translation>{k}，含错误做法</translation>
    </message>
    <message>
        <source>mistake</source>
        <translation>错误做法</translation>
    </message>
    <message>
        <source>Where the gain comes from</source>
        <translation>收益来源</translation>
    </message>
    <message>
        <source>Upload, kernel and download</source>
        <translation>上传、核函数与下载</translation>
    </message>
    <message>
        <source>The model&apos;s prediction</source>
        <translation>模型预测</translation>
    </message>
    <message>
        <source>Slowdown of opposite copies</source>
        <translation>双向拷贝的减速比</translation>
    </message>
    <message>
        <source>Upload alone</source>
        <translation>仅上传</translation>
    </message>
    <message>
        <source>Kernel alone</source>
        <translation>仅核函数</translation>
    </message>
    <message>
        <source>Download alone</source>
        <translation>仅下载</translation>
    </message>
    <message>
        <source>Both copies at once, no kernel</source>
        <translation>双向同时拷贝，无核函数</translation>
    </message>
    <message>
        <source>Call by call, with no mistake</source>
        <translation>逐个调用，无错误做法</translation>
    </message>
    <message>
        <source>Here it costs nothing beyond the noise. {why}</source>
        <translation>此处它的代价未超出噪声。{why}</translation>
    </message>
    <message>
        <source>With the mistake it takes {loss} as long. {why}</source>
        <translation>采用该错误做法时，耗时是原来的 {loss}。{why}</translation>
    </message>
    <message>
        <source>Wrong: {wrong} of the values were not there yet, so it has no speed. {why}</source>
        <translation>结果有误：{wrong} 的值尚未到达，因此不给出速度。{why}</translation>
    </message>
    <message>
        <source>Right only by luck, so it has no speed: the card had ended before the host looked. {why}</source>
        <translation>结果只是侥幸正确，因此不给出速度：主机读取前显卡恰好已完成。{why}</translation>
    </message>
    <message>
        <source>It would take {time}, against {serial} in one stream. {why}</source>
        <translation>预计耗时 {time}，单流则为 {serial}。{why}</translation>
    </message>
    <message>
        <source>It would take {time}, against {serial} in one stream: each download waits for its kernel at the head of the only copy queue, and blocks the next upload.</source>
        <translation>预计耗时 {time}，单流则为 {serial}：每次下载都在唯一的拷贝队列队首等待其核函数，从而阻塞下一次上传。</translation>
    </message>
    <message>
        <source>It would take {time}, against {serial} in one stream.</source>
        <translation>预计耗时 {time}，单流则为 {serial}。</translation>
    </message>
    <message>
        <source>One stream</source>
        <translation>单流</translation>
    </message>
    <message>
        <source>Overlapped</source>
        <translation>重叠后</translation>
    </message>
    <message>
        <source>Milliseconds for all of the data, with the card to itself.</source>
        <translation>独占显卡时处理全部数据所需的毫秒数。</translation>
    </message>
    <message>
        <source>Overlap, modelled</source>
        <translation>重叠（模型推算）</translation>
    </message>
    <message>
        <source>A model of overlap</source>
        <translation>重叠模型</translation>
    </message>
    <message>
        <source>What streams would gain on any card, from three durations. It needs no GPU.</source>
        <translation>根据三个时长，推算流在任意显卡上的收益。无需显卡。</translation>
    </message>
    <message>
        <source>Copy engines</source>
        <translation>拷贝引擎</translation>
    </message>
    <message>
        <source>With one, uploads and downloads share a queue.</source>
        <translation>只有一个时，上传和下载共用一个队列。</translation>
    </message>
    <message>
        <source>Upload (ms)</source>
        <translation>上传（ms）</translation>
    </message>
    <message>
        <source>Kernel (ms)</source>
        <translation>核函数（ms）</translation>
    </message>
    <message>
        <source>Download (ms)</source>
        <translation>下载（ms）</translation>
    </message>
    <message>
        <source>Slowdown</source>
        <translation>减速比</translation>
    </message>
    <message>
        <source>How many times slower copies run while they overlap in opposite directions.</source>
        <translation>方向相反的拷贝重叠时，耗时变为原来的多少倍。</translation>
    </message>
    <message>
        <source>Overhead (ms)</source>
        <translation>开销（ms）</translation>
    </message>
    <message>
        <source>What each operation costs its engine besides its work.</source>
        <translation>每个操作在实际工作之外占用引擎的时间。</translation>
    </message>
    <message>
        <source>right, {rate}</source>
        <translation>正确，{rate}</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Every word checked, in each direction</source>
        <translation>双向逐字校验</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>校验</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>访问</translation>
    </message>
    <message>
        <source>Staged copies</source>
        <translation>中转拷贝</translation>
    </message>
    <message>
        <source>Direct copies</source>
        <translation>直接拷贝</translation>
    </message>
    <message>
        <source>Kernel reads</source>
        <translation>核函数读取</translation>
    </message>
    <message>
        <source>Kernel writes</source>
        <translation>核函数写入</translation>
    </message>
    <message>
        <source>{from} → {to}</source>
        <translation>{from} → {to}</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Ping-pong, and doubling each other&apos;s data</source>
        <translation>乒乓传输，以及互将对方数据加倍</translation>
    </message>
    <message>
        <source>Unified addressing</source>
        <translation>统一寻址</translation>
    </message>
    <message>
        <source>Four times as sent</source>
        <translation>为发送值的四倍</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>有误</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>{one} and {other}</source>
        <translation>{one} 和 {other}</translation>
    </message>
    <message>
        <source>The chosen pair, against size</source>
        <translation>所选显卡对，随大小的变化</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>单向</translation>
    </message>
    <message>
        <source>card {from} to {to}, direct</source>
        <translation>显卡 {from} 到 {to}，直接</translation>
    </message>
    <message>
        <source>card {from} to {to}, staged</source>
        <translation>显卡 {from} 到 {to}，中转</translation>
    </message>
    <message>
        <source>Direct, GB/s</source>
        <translation>直接，GB/s</translation>
    </message>
    <message>
        <source>Staged through the host, GB/s</source>
        <translation>经主机中转，GB/s</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>双向</translation>
    </message>
    <message>
        <source>Direct, GB/s in each direction</source>
        <translation>直接，每个方向的 GB/s</translation>
    </message>
    <message>
        <source>Staged, GB/s in each direction</source>
        <translation>中转，每个方向的 GB/s</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Direct, µs</source>
        <translation>直接，µs</translation>
    </message>
    <message>
        <source>Staged through the host, µs</source>
        <translation>经主机中转，µs</translation>
    </message>
    <message>
        <source>4 × RTX 6000 Ada, by p2pBandwidthLatencyTest. From github.com/luigifcruz/stelline (MIT).</source>
        <translation>4 × RTX 6000 Ada，由 p2pBandwidthLatencyTest 测得。来自 github.com/luigifcruz/stelline（MIT）。</translation>
    </message>
    <message>
        <source>Four real cards</source>
        <translation>四张真实显卡</translation>
    </message>
    <message>
        <source>Card to card</source>
        <translation>显卡互传</translation>
    </message>
    <message>
        <source>Whether each pair of cards can reach each other, how fast, and whether the data arrives.</source>
        <translation>每对显卡能否互访、速度多快，以及数据是否正确到达。</translation>
    </message>
    <message>
        <source>The size of the maps&apos; copies and of the ping-pong.</source>
        <translation>各图中拷贝及乒乓传输的大小。</translation>
    </message>
    <message>
        <source>Ping-pongs</source>
        <translation>乒乓次数</translation>
    </message>
    <message>
        <source>How often the ping-pong crosses between two cards.</source>
        <translation>乒乓传输在两张显卡之间传递的次数。</translation>
    </message>
    <message>
        <source>Deadline, s</source>
        <translation>时限，s</translation>
    </message>
    <message>
        <source>A pair that takes longer is taken to hang. Its process is killed, and the others go on.</source>
        <translation>超时的显卡对视为挂起，其进程会被终止，其余继续。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>With --to, the cell of the maps whose curve is drawn. From 0.</source>
        <translation>与 --to 配合，指定要绘制图中哪个单元格的曲线。从 0 开始。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>See --from.</source>
        <translation>参见 --from。</translation>
    </message>
    <message>
        <source>pageable</source>
        <translation>可分页</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>锁页</translation>
    </message>
    <message>
        <source>registered</source>
        <translation>已注册</translation>
    </message>
    <message>
        <source>card</source>
        <translation>显卡</translation>
    </message>
    <message>
        <source>What cudaPointerGetAttributes says of each pointer</source>
        <translation>cudaPointerGetAttributes 对各指针的报告</translation>
    </message>
    <message>
        <source>One card</source>
        <translation>单张显卡</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>The host can read it</source>
        <translation>主机可读</translation>
    </message>
    <message>
        <source>A kernel can read it</source>
        <translation>核函数可读</translation>
    </message>
    <message>
        <source>on card {card}</source>
        <translation>在显卡 {card} 上</translation>
    </message>
    <message>
        <source>on the host</source>
        <translation>在主机上</translation>
    </message>
    <message>
        <source>unknown to CUDA</source>
        <translation>CUDA 未知</translation>
    </message>
    <message>
        <source>yes, at the same address</source>
        <translation>是，地址相同</translation>
    </message>
    <message>
        <source>yes, at another address</source>
        <translation>是，地址不同</translation>
    </message>
    <message>
        <source>cudaMemcpyDefault between them, GB/s</source>
        <translation>相互间的 cudaMemcpyDefault，GB/s</translation>
    </message>
    <message>
        <source>Copying between each two kinds of memory</source>
        <translation>各类内存两两之间的拷贝</translation>
    </message>
    <message>
        <source>A kernel reads it, and writes to the card</source>
        <translation>核函数读取它并写入显卡</translation>
    </message>
    <message>
        <source>A kernel reads the host</source>
        <translation>核函数读取主机</translation>
    </message>
    <message>
        <source>A kernel reads the card</source>
        <translation>核函数读取显卡</translation>
    </message>
    <message>
        <source>With one card there is no pair to test. A kernel reads the host&apos;s pinned memory at {host}, and the card&apos;s own at {card}.</source>
        <translation>只有一张显卡，没有可测试的显卡对。核函数读取主机锁页内存的速度为 {host}，读取自身显存为 {card}。</translation>
    </message>
    <message>
        <source>copying through the host</source>
        <translation>经主机拷贝</translation>
    </message>
    <message>
        <source>turning peer access on</source>
        <translation>启用对等访问</translation>
    </message>
    <message>
        <source>copying directly</source>
        <translation>直接拷贝</translation>
    </message>
    <message>
        <source>reading by a kernel</source>
        <translation>用核函数读取</translation>
    </message>
    <message>
        <source>writing by a kernel</source>
        <translation>用核函数写入</translation>
    </message>
    <message>
        <source>doubling each other&apos;s data</source>
        <translation>互将对方数据加倍</translation>
    </message>
    <message>
        <source>playing ping-pong</source>
        <translation>进行乒乓传输</translation>
    </message>
    <message>
        <source>opening the cards</source>
        <translation>打开显卡</translation>
    </message>
    <message>
        <source>Testing cards {one} and {other}</source>
        <translation>正在测试显卡 {one} 和 {other}</translation>
    </message>
    <message>
        <source>no access</source>
        <translation>无法访问</translation>
    </message>
    <message>
        <source>hung</source>
        <translation>挂起</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>The tests of pairs were skipped.</source>
        <translation>已跳过显卡对测试。</translation>
    </message>
    <message>
        <source>Only one card was chosen.</source>
        <translation>只选择了一张显卡。</translation>
    </message>
    <message>
        <source>This machine has one card.</source>
        <translation>本机只有一张显卡。</translation>
    </message>
    <message>
        <source>Choose all cards.</source>
        <translation>请选择所有显卡。</translation>
    </message>
    <message>
        <source>To see the same code run, name the card twice: --device 0,0.</source>
        <translation>若想看同一代码运行，可将该显卡指定两次：--device 0,0。</translation>
    </message>
    <message>
        <source>The data arrives whole for {sound} of {count} pairs.</source>
        <translation>{count} 对显卡中有 {sound} 对的数据完好到达。</translation>
    </message>
    <message>
        <source>Every word was checked after staged copies and, where there is access, after direct copies, kernel reads and kernel writes.</source>
        <translation>中转拷贝后逐字校验；可互访时，直接拷贝、核函数读取和核函数写入后也逐字校验。</translation>
    </message>
    <message>
        <source>A card is named twice. That pair&apos;s copies stay inside one card, so their speeds say nothing of a link.</source>
        <translation>有一张显卡被指定了两次。这一对的拷贝都在同一张显卡内部，其速度不能反映链路。</translation>
    </message>
    <message>
        <source>No pair could be tested.</source>
        <translation>没有可测试的显卡对。</translation>
    </message>
    <message>
        <source>{broken} of {count} pairs give wrong data, fail or hang. The findings say what to try.</source>
        <translation>{count} 对显卡中有 {broken} 对数据有误、失败或挂起。可尝试的办法见诊断。</translation>
    </message>
    <message>
        <source>{broken} of {count} pairs give wrong data, fail or hang.</source>
        <translation>{count} 对显卡中有 {broken} 对数据有误、失败或挂起。</translation>
    </message>
    <message>
        <source>Cards {one} and {other} were not checked.</source>
        <translation>未检查显卡 {one} 和 {other}。</translation>
    </message>
    <message>
        <source>Find what holds them with nvidia-smi, and try again when they are free.</source>
        <translation>请用 nvidia-smi 查看是谁在占用，待它们空闲后重试。</translation>
    </message>
    <message>
        <source>Cards {one} and {other} hang.</source>
        <translation>显卡 {one} 和 {other} 挂起。</translation>
    </message>
    <message>
        <source>They had not finished after {deadline}, while {stage}, and their process was killed. {settings}</source>
        <translation>它们在{stage}时超过 {deadline} 仍未完成，进程已被终止。{settings}</translation>
    </message>
    <message>
        <source>The test of cards {one} and {other} failed.</source>
        <translation>显卡 {one} 和 {other} 的测试失败。</translation>
    </message>
    <message>
        <source>{why} {settings}</source>
        <translation>{why}{settings}</translation>
    </message>
    <message>
        <source>staged copies</source>
        <translation>中转拷贝</translation>
    </message>
    <message>
        <source>direct copies</source>
        <translation>直接拷贝</translation>
    </message>
    <message>
        <source>kernel reads</source>
        <translation>核函数读取</translation>
    </message>
    <message>
        <source>kernel writes</source>
        <translation>核函数写入</translation>
    </message>
    <message>
        <source>doubling by two kernels</source>
        <translation>两个核函数加倍</translation>
    </message>
    <message>
        <source>ping-pong by cudaMemcpyDefault</source>
        <translation>cudaMemcpyDefault 乒乓传输</translation>
    </message>
    <message>
        <source>ping-pong by cudaMemcpyPeer</source>
        <translation>cudaMemcpyPeer 乒乓传输</translation>
    </message>
    <message>
        <source>{list}, {next}</source>
        <translation>{list}、{next}</translation>
    </message>
    <message>
        <source>Data from card {from} to card {to} arrives wrong.</source>
        <translation>从显卡 {from} 传到显卡 {to} 的数据有误。</translation>
    </message>
    <message>
        <source>Wrong after: {checks}. {settings}</source>
        <translation>以下操作后出错：{checks}。{settings}</translation>
    </message>
    <message>
        <source>Slowest direct copy</source>
        <translation>最慢直接拷贝</translation>
    </message>
    <message>
        <source>Slowest staged copy</source>
        <translation>最慢中转拷贝</translation>
    </message>
    <message>
        <source>Longest direct latency</source>
        <translation>最大直接延迟</translation>
    </message>
    <message>
        <source>Longest staged latency</source>
        <translation>最大中转延迟</translation>
    </message>
    <message>
        <source>Ping-pong by cudaMemcpyDefault</source>
        <translation>cudaMemcpyDefault 乒乓传输</translation>
    </message>
    <message>
        <source>Ping-pong by cudaMemcpyPeer</source>
        <translation>cudaMemcpyPeer 乒乓传输</translation>
    </message>
    <message>
        <source>Both ends are one card. The data arrives whole, at the speed of its own memory, and crosses no link.</source>
        <translation>两端是同一张显卡。数据以其显存的速度完好到达，未经过任何链路。</translation>
    </message>
    <message>
        <source>The data arrives whole. The slowest pair copies at {direct} directly, and at {staged} through the host.</source>
        <translation>数据完好到达。最慢的一对直接拷贝为 {direct}，经主机中转为 {staged}。</translation>
    </message>
    <message>
        <source>The data arrives whole. No pair has peer access, and the slowest copies at {staged} through the host.</source>
        <translation>数据完好到达。没有显卡对支持对等访问，最慢的一对经主机中转为 {staged}。</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>迭代</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确度</translation>
    </message>
    <message>
        <source>against diagonalising</source>
        <translation>相对于对角化</translation>
    </message>
    <message>
        <source>Tile norms of H, orthogonalised</source>
        <translation>正交化后 H 的分块范数</translation>
    </message>
    <message>
        <source>Tile norms of H</source>
        <translation>H 的分块范数</translation>
    </message>
    <message>
        <source>Tile norms of X after {count} iterations</source>
        <translation>{count} 次迭代后 X 的分块范数</translation>
    </message>
    <message>
        <source>Distance from X² = X</source>
        <translation>与 X² = X 的偏差</translation>
    </message>
    <message>
        <source>‖X² − X‖</source>
        <translation>‖X² − X‖</translation>
    </message>
    <message>
        <source>Work in each square</source>
        <translation>每次平方的计算量</translation>
    </message>
    <message>
        <source>idempotency error</source>
        <translation>幂等误差</translation>
    </message>
    <message>
        <source>kept, of the dense product&apos;s</source>
        <translation>保留量占稠密乘积的比例</translation>
    </message>
    <message>
        <source>Error of the density against τ</source>
        <translation>密度误差随 τ 的变化</translation>
    </message>
    <message>
        <source>Error of the energy against τ</source>
        <translation>能量误差随 τ 的变化</translation>
    </message>
    <message>
        <source>Work against the length of the chain</source>
        <translation>计算量随链长的变化</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>增长</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>格点数</translation>
    </message>
    <message>
        <source>Tile products in the last square</source>
        <translation>最后一次平方的分块乘积数</translation>
    </message>
    <message>
        <source>dense product</source>
        <translation>稠密乘积</translation>
    </message>
    <message>
        <source>Hamiltonian</source>
        <translation>哈密顿量</translation>
    </message>
    <message>
        <source>A symmetric matrix: Matrix Market, .npy, .npz or a table of numbers.</source>
        <translation>对称矩阵：Matrix Market、.npy、.npz 或数值表格。</translation>
    </message>
    <message>
        <source>Gapped chain</source>
        <translation>有能隙的链</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重叠矩阵</translation>
    </message>
    <message>
        <source>The overlap matrix of a basis that is not orthogonal.</source>
        <translation>非正交基的重叠矩阵。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The length of the chain.</source>
        <translation>链的长度。</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>能隙</translation>
    </message>
    <message>
        <source>Between the chain&apos;s two bands, which reach from −2 to 2. A smaller gap makes the density matrix wider.</source>
        <translation>链的两个能带之间的间隙，能带范围为 −2 到 2。能隙越小，密度矩阵越宽。</translation>
    </message>
    <message>
        <source>Occupied</source>
        <translation>占据数</translation>
    </message>
    <message>
        <source>How many of the lowest states are filled. Half of them, unless it is given.</source>
        <translation>填充多少个最低能态。未指定时为一半。</translation>
    </message>
    <message>
        <source>half</source>
        <translation>一半</translation>
    </message>
    <message>
        <source>How the density matrix is stored and squared. Traces are summed in fp64.</source>
        <translation>密度矩阵的存储与平方精度。迹以 fp64 求和。</translation>
    </message>
    <message>
        <source>Also diagonalises the Hamiltonian, and runs other thresholds and chains, for their charts.</source>
        <translation>同时对角化哈密顿量，并运行其他阈值和链，以生成相应图表。</translation>
    </message>
    <message>
        <source>Density P</source>
        <translation>密度 P</translation>
    </message>
    <message>
        <source>Writes the density matrix for NumPy, or as Matrix Market.</source>
        <translation>将密度矩阵写为 NumPy 或 Matrix Market 格式。</translation>
    </message>
    <message>
        <source>Iteration shown</source>
        <translation>显示的迭代</translation>
    </message>
    <message>
        <source>Whose norm map is drawn. The last, unless it is given.</source>
        <translation>绘制哪次迭代的范数图。未指定时为最后一次。</translation>
    </message>
    <message>
        <source>Purification</source>
        <translation>纯化</translation>
    </message>
    <message>
        <source>Density-matrix purification</source>
        <translation>密度矩阵纯化</translation>
    </message>
    <message>
        <source>The density matrix of a Hamiltonian by repeated SpAMM squares (SP2).</source>
        <translation>通过反复用 SpAMM 求平方（SP2），得到哈密顿量的密度矩阵。</translation>
    </message>
    <message>
        <source>LAPACK found no eigenvalues.</source>
        <translation>LAPACK 未求得特征值。</translation>
    </message>
    <message>
        <source>That is done up to {largest} rows.</source>
        <translation>仅在不超过 {largest} 行时进行。</translation>
    </message>
    <message>
        <source>It does not fit in memory.</source>
        <translation>内存放不下。</translation>
    </message>
    <message>
        <source>Diagonalising</source>
        <translation>正在对角化</translation>
    </message>
    <message>
        <source>By diagonalising</source>
        <translation>对角化结果</translation>
    </message>
    <message>
        <source>Error of the energy</source>
        <translation>能量误差</translation>
    </message>
    <message>
        <source>Relative error of the density</source>
        <translation>密度的相对误差</translation>
    </message>
    <message>
        <source>Gap above the occupied states</source>
        <translation>占据态之上的能隙</translation>
    </message>
    <message>
        <source>There is no gap above the occupied states, so the density matrix is not unique. Its energy is.</source>
        <translation>占据态之上没有能隙，因此密度矩阵不唯一，但其能量唯一。</translation>
    </message>
    <message>
        <source>It was not compared with diagonalising. {why}</source>
        <translation>未与对角化比较。{why}</translation>
    </message>
    <message>
        <source>Trying a chain of {n} sites</source>
        <translation>正在尝试 {n} 个格点的链</translation>
    </message>
    <message>
        <source>{file} is {rows} × {columns}. Purification needs a square, symmetric matrix.</source>
        <translation>{file} 为 {rows} × {columns}。纯化需要对称方阵。</translation>
    </message>
    <message>
        <source>{file} has entries above 1e100. Scale it down.</source>
        <translation>{file} 含有大于 1e100 的元素。请缩小其数值。</translation>
    </message>
    <message>
        <source>{file} is not symmetric: the entry at row {row}, column {column} and its mirror image differ by {difference}.</source>
        <translation>{file} 不对称：第 {row} 行、第 {column} 列的元素与其对称元素相差 {difference}。</translation>
    </message>
    <message>
        <source>Orthogonalising the basis</source>
        <translation>正在正交化基组</translation>
    </message>
    <message>
        <source>Generating the chain</source>
        <translation>正在生成链</translation>
    </message>
    <message>
        <source>{file} has {rows} rows, and the Hamiltonian {n}.</source>
        <translation>{file} 有 {rows} 行，而哈密顿量有 {n} 行。</translation>
    </message>
    <message>
        <source>{file} is not an overlap matrix: it is not positive definite, or its basis is nearly dependent.</source>
        <translation>{file} 不是重叠矩阵：它非正定，或其基组近乎线性相关。</translation>
    </message>
    <message>
        <source>Wrong result from SpAMM, so there is no energy.</source>
        <translation>SpAMM 的结果有误，因此不给出能量。</translation>
    </message>
    <message>
        <source>--occupied is {occupied}, and the Hamiltonian has only {size} orbitals.</source>
        <translation>--occupied 为 {occupied}，而哈密顿量只有 {size} 个轨道。</translation>
    </message>
    <message>
        <source>The number of occupied orbitals was not given, so half of the {size} are filled.</source>
        <translation>未指定占据轨道数，因此填充 {size} 个轨道中的一半。</translation>
    </message>
    <message>
        <source>Band energy, Tr(PH)</source>
        <translation>能带能量，Tr(PH)</translation>
    </message>
    <message>
        <source>‖P² − P‖</source>
        <translation>‖P² − P‖</translation>
    </message>
    <message>
        <source>SP2 reaches the floor that τ and {precision} allow, ‖P² − P‖ = {error}, in {count} iterations. Its last square does {share} of a dense product&apos;s work.</source>
        <translation>SP2 经 {count} 次迭代达到 τ 和 {precision} 所允许的下限，‖P² − P‖ = {error}。最后一次平方的计算量是稠密乘积的 {share}。</translation>
    </message>
    <message>
        <source>Trace of P</source>
        <translation>P 的迹</translation>
    </message>
    <message>
        <source>‖PH − HP‖, relative</source>
        <translation>‖PH − HP‖，相对值</translation>
    </message>
    <message>
        <source>One square by SpAMM</source>
        <translation>一次 SpAMM 平方</translation>
    </message>
    <message>
        <source>SP2 cannot converge: τ = {tau} skips too much for this Hamiltonian and its gap. Lower τ.</source>
        <translation>SP2 无法收敛：对此哈密顿量及其能隙而言，τ = {tau} 跳过得太多。请减小 τ。</translation>
    </message>
    <message>
        <source>SP2 cannot converge in {count} squares: there seems to be no gap above {occupied} occupied orbitals, or τ = {tau} is too large for it.</source>
        <translation>SP2 无法在 {count} 次平方内收敛：{occupied} 个占据轨道之上似乎没有能隙，或 τ = {tau} 相对能隙过大。</translation>
    </message>
    <message>
        <source>Squaring</source>
        <translation>正在求平方</translation>
    </message>
    <message>
        <source>Run it again to step through its iterations.</source>
        <translation>重新运行即可逐步查看各次迭代。</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>Time for one sum</source>
        <translation>一次求和的耗时</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>阶梯</translation>
    </message>
    <message>
        <source>The dotted line is one reading of the input at the pin rate.</source>
        <translation>虚线表示以引脚带宽读取一遍输入的耗时。</translation>
    </message>
    <message>
        <source>Correct digits</source>
        <translation>正确位数</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>位数</translation>
    </message>
    <message>
        <source>The CPU&apos;s loop, as it goes</source>
        <translation>CPU 循环的累加过程</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>舍入</translation>
    </message>
    <message>
        <source>Elements added</source>
        <translation>已累加的元素数</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>和</translation>
    </message>
    <message>
        <source>The loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确值</translation>
    </message>
    <message>
        <source>Stuck from element {count}</source>
        <translation>从第 {count} 个元素起停滞</translation>
    </message>
    <message>
        <source>Stuck from element</source>
        <translation>停滞起始元素</translation>
    </message>
    <message>
        <source>Round {round}: {count} adding</source>
        <translation>第 {round} 轮：{count} 个线程做加法</translation>
    </message>
    <message>
        <source>The threads of one block, in each round of its tree</source>
        <translation>一个线程块的各线程在树形归约每轮中的状态</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Its whole warp waits</source>
        <translation>整个线程束等待</translation>
    </message>
    <message>
        <source>Adds</source>
        <translation>做加法</translation>
    </message>
    <message>
        <source>Idle in a warp that adds</source>
        <translation>在做加法的线程束中空闲</translation>
    </message>
    <message>
        <source>The last five rounds fit one warp, which is what rungs 5 to 7 make use of.</source>
        <translation>最后五轮只需一个线程束，第 5 至 7 级正是利用了这一点。</translation>
    </message>
    <message>
        <source>Way</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>The sums</source>
        <translation>求和结果</translation>
    </message>
    <message>
        <source>The CPU&apos;s loop</source>
        <translation>CPU 循环</translation>
    </message>
    <message>
        <source>0 CPU loop</source>
        <translation>0 CPU 循环</translation>
    </message>
    <message>
        <source>A tree, on one thread</source>
        <translation>树形，单线程</translation>
    </message>
    <message>
        <source>In double, on all threads</source>
        <translation>双精度，全部线程</translation>
    </message>
    <message>
        <source>Timing every way in turn</source>
        <translation>正在依次为各方式计时</translation>
    </message>
    <message>
        <source>Its correct digits</source>
        <translation>其正确位数</translation>
    </message>
    <message>
        <source>One long loop gets {loop} digits right. A tree gets {tree}, from as many additions in another order.</source>
        <translation>一个长循环算对 {loop} 位。树形求和的加法次数相同，只是顺序不同，却算对 {tree} 位。</translation>
    </message>
    <message>
        <source>Threads in a block of the book&apos;s rungs.</source>
        <translation>原书各级中每个线程块的线程数。</translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation>归约</translation>
    </message>
    <message>
        <source>Ways to sum many numbers: how fast each is, and how right.</source>
        <translation>对大量数求和的各种方式：各有多快、多准。</translation>
    </message>
    <message>
        <source>How many times 1.23 is summed.</source>
        <translation>对多少个 1.23 求和。</translation>
    </message>
    <message>
        <source>1 Global tree</source>
        <translation>1 全局内存树</translation>
    </message>
    <message>
        <source>2 Static shared</source>
        <translation>2 静态共享内存</translation>
    </message>
    <message>
        <source>3 Dynamic shared</source>
        <translation>3 动态共享内存</translation>
    </message>
    <message>
        <source>4 Atomic</source>
        <translation>4 原子操作</translation>
    </message>
    <message>
        <source>5 Warp barriers</source>
        <translation>5 线程束同步</translation>
    </message>
    <message>
        <source>6 Shuffle</source>
        <translation>6 洗牌</translation>
    </message>
    <message>
        <source>7 Groups</source>
        <translation>7 协作组</translation>
    </message>
    <message>
        <source>8 Two passes</source>
        <translation>8 两遍归约</translation>
    </message>
    <message>
        <source>9 Static scratch</source>
        <translation>9 静态暂存区</translation>
    </message>
    <message>
        <source>Ours</source>
        <translation>本程序</translation>
    </message>
    <message>
        <source>CUB</source>
        <translation>CUB</translation>
    </message>
    <message>
        <source>The whole call, for 10⁸ floats</source>
        <translation>完整调用，10⁸ 个单精度数</translation>
    </message>
    <message>
        <source>Our fastest</source>
        <translation>本程序最快</translation>
    </message>
    <message>
        <source>Its sum</source>
        <translation>其求和结果</translation>
    </message>
    <message>
        <source>The CPU&apos;s loop gets {loop} digits right, and the first tree {tree}. Our fastest kernel gets {digits}, in {ratio} the time of CUB&apos;s.</source>
        <translation>CPU 循环算对 {loop} 位，第一种树形归约算对 {tree} 位。本程序最快的核函数算对 {digits} 位，耗时是 CUB 的 {ratio}。</translation>
    </message>
    <message>
        <source>Checking every rung on whole numbers</source>
        <translation>正在用整数校验每一级</translation>
    </message>
    <message>
        <source>Timing the kernels</source>
        <translation>正在为核函数计时</translation>
    </message>
    <message>
        <source>Timing the whole calls</source>
        <translation>正在为完整调用计时</translation>
    </message>
    <message>
        <source>Your kernel</source>
        <translation>你的核函数</translation>
    </message>
    <message>
        <source>Speed against intensity</source>
        <translation>速度随计算强度的变化</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>屋顶线</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>计算强度</translation>
    </message>
    <message>
        <source>Roof in float</source>
        <translation>单精度屋顶</translation>
    </message>
    <message>
        <source>Roof in double</source>
        <translation>双精度屋顶</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>单精度</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>双精度</translation>
    </message>
    <message>
        <source>The course&apos;s kernels, in float</source>
        <translation>教程中的核函数，单精度</translation>
    </message>
    <message>
        <source>Memory roof</source>
        <translation>访存屋顶</translation>
    </message>
    <message>
        <source>Float roof</source>
        <translation>单精度屋顶</translation>
    </message>
    <message>
        <source>Double roof</source>
        <translation>双精度屋顶</translation>
    </message>
    <message>
        <source>Ridge, FLOP/byte</source>
        <translation>脊点，FLOP/byte</translation>
    </message>
    <message>
        <source>At {intensity} operations a byte the kernel waits for the memory. It takes {time}, at {share} of the roof, and the ridge is at {ridge}.</source>
        <translation>每字节 {intensity} 次运算时，核函数受限于访存。耗时 {time}，达到屋顶的 {share}，脊点位于 {ridge}。</translation>
    </message>
    <message>
        <source>At {intensity} operations a byte the kernel waits for the arithmetic. It takes {time}, at {share} of the roof, and the ridge is at {ridge}.</source>
        <translation>每字节 {intensity} 次运算时，核函数受限于计算。耗时 {time}，达到屋顶的 {share}，脊点位于 {ridge}。</translation>
    </message>
    <message>
        <source>Whether a kernel waits for the memory or for the arithmetic.</source>
        <translation>核函数受限于访存还是计算。</translation>
    </message>
    <message>
        <source>Operations for each byte that the kernel moves. It takes the nearest whole number of multiply-adds.</source>
        <translation>核函数每搬运一个字节所做的运算次数。乘加次数取最接近的整数。</translation>
    </message>
    <message>
        <source>Measuring the roofs</source>
        <translation>正在测量屋顶</translation>
    </message>
    <message>
        <source>Timing the course&apos;s kernels</source>
        <translation>正在为教程中的核函数计时</translation>
    </message>
    <message>
        <source>Sum, rung 2</source>
        <translation>求和，第 2 级</translation>
    </message>
    <message>
        <source>Sum, rung 8</source>
        <translation>求和，第 8 级</translation>
    </message>
    <message>
        <source>Argon&apos;s forces</source>
        <translation>氩的求力</translation>
    </message>
    <message>
        <source>Neighbours, all pairs</source>
        <translation>邻居，所有点对</translation>
    </message>
    <message>
        <source>Counting to the root</source>
        <translation>正在计数求根</translation>
    </message>
    <message>
        <source>One CPU thread</source>
        <translation>CPU 单线程</translation>
    </message>
    <message>
        <source>The book&apos;s CPU</source>
        <translation>原书的 CPU</translation>
    </message>
    <message>
        <source>Counting until the square root is 100</source>
        <translation>计数直到平方根为 100</translation>
    </message>
    <message>
        <source>This card</source>
        <translation>本显卡</translation>
    </message>
    <message>
        <source>A million roots</source>
        <translation>一百万个平方根</translation>
    </message>
    <message>
        <source>Many threads</source>
        <translation>多线程</translation>
    </message>
    <message>
        <source>Many threads, many cards</source>
        <translation>多线程，多显卡</translation>
    </message>
    <message>
        <source>Host threads that each upload a slice, add a constant and download it.</source>
        <translation>每个主机线程上传一段数据，加上一个常数后再下载。</translation>
    </message>
    <message>
        <source>They are given to the cards in turn. One for each processor, unless it is given.</source>
        <translation>线程轮流分配给各显卡。未指定时每个处理器一个。</translation>
    </message>
    <message>
        <source>Bytes of integers, shared among the threads.</source>
        <translation>整数数据的字节数，由各线程分担。</translation>
    </message>
    <message>
        <source>Join each as it starts</source>
        <translation>每启动一个就等它结束</translation>
    </message>
    <message>
        <source>A mistake: the next thread starts only when this one has ended.</source>
        <translation>错误做法：当前线程结束后才启动下一个。</translation>
    </message>
    <message>
        <source>Share the default stream</source>
        <translation>共用默认流</translation>
    </message>
    <message>
        <source>A mistake: all threads of a card queue their work in its legacy default stream.</source>
        <translation>错误做法：同一显卡的所有线程都把工作排入其传统默认流。</translation>
    </message>
    <message>
        <source>Allocate in the timed work</source>
        <translation>在计时区间内分配</translation>
    </message>
    <message>
        <source>A mistake: each thread calls cudaMalloc and cudaFree, and freeing waits for the whole card.</source>
        <translation>错误做法：每个线程都调用 cudaMalloc 和 cudaFree，而释放要等待整张显卡。</translation>
    </message>
    <message>
        <source>Timing every thread count in turn</source>
        <translation>正在依次为各线程数计时</translation>
    </message>
    <message>
        <source>The system will not start {count} threads: {cause}.</source>
        <translation>系统无法启动 {count} 个线程：{cause}。</translation>
    </message>
    <message>
        <source>No mistake</source>
        <translation>无错误做法</translation>
    </message>
    <message>
        <source>Joining each</source>
        <translation>逐个等待</translation>
    </message>
    <message>
        <source>Default stream</source>
        <translation>默认流</translation>
    </message>
    <message>
        <source>Allocating inside</source>
        <translation>计时内分配</translation>
    </message>
    <message>
        <source>As chosen</source>
        <translation>当前选择</translation>
    </message>
    <message>
        <source>Time against thread count</source>
        <translation>耗时随线程数的变化</translation>
    </message>
    <message>
        <source>no mistake</source>
        <translation>无错误做法</translation>
    </message>
    <message>
        <source>as chosen</source>
        <translation>当前选择</translation>
    </message>
    <message>
        <source>What each mistake costs</source>
        <translation>各错误做法的代价</translation>
    </message>
    <message>
        <source>One thread</source>
        <translation>单线程</translation>
    </message>
    <message>
        <source>With no mistake</source>
        <translation>无错误做法时</translation>
    </message>
    <message>
        <source>Speed-up over one thread</source>
        <translation>相对单线程的加速比</translation>
    </message>
    <message>
        <source>One thread does its upload, kernel and download one after another.</source>
        <translation>单个线程依次执行上传、核函数和下载。</translation>
    </message>
    <message>
        <source>With the mistakes that are switched on, {count} threads take {cost} as long as without them.</source>
        <translation>在已开启的错误做法下，{count} 个线程的耗时是正常情况的 {cost}。</translation>
    </message>
    <message>
        <source>{count} threads have {speed} the speed of one.</source>
        <translation>{count} 个线程的速度是单线程的 {speed}。</translation>
    </message>
    <message>
        <source>Thread {n}</source>
        <translation>线程 {n}</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Strided write</source>
        <translation>跨步写入</translation>
    </message>
    <message>
        <source>Strided read</source>
        <translation>跨步读取</translation>
    </message>
    <message>
        <source>Bytes read and written, on all threads</source>
        <translation>读写字节数，全部线程</translation>
    </message>
    <message>
        <source>Best transpose</source>
        <translation>最佳转置</translation>
    </message>
    <message>
        <source>The CPU&apos;s best transpose, {way}, takes {ratio} as long as a copy. Strided writes take {strided} as long.</source>
        <translation>CPU 的最佳转置（{way}）耗时是拷贝的 {ratio}，跨步写入则是 {strided}。</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>转置</translation>
    </message>
    <message>
        <source>The same bytes, moved in orders that memory likes and dislikes.</source>
        <translation>同样的字节，按对内存友好和不友好的顺序搬运。</translation>
    </message>
    <message>
        <source>The matrix is n × n.</source>
        <translation>矩阵为 n × n。</translation>
    </message>
    <message>
        <source>A matrix of 10,000 × 10,000</source>
        <translation>10,000 × 10,000 的矩阵</translation>
    </message>
    <message>
        <source>Padded tile</source>
        <translation>带填充的分块</translation>
    </message>
    <message>
        <source>Our best</source>
        <translation>本程序最佳</translation>
    </message>
    <message>
        <source>Copy, by cudaMemcpy</source>
        <translation>用 cudaMemcpy 拷贝</translation>
    </message>
    <message>
        <source>The same bytes move {gain} as fast by the best order ({best}) as by the worst ({worst}). That is {share} of the pin rate.</source>
        <translation>搬运同样的字节，最佳顺序（{best}）的速度是最差顺序（{worst}）的 {gain}，达到引脚带宽的 {share}。</translation>
    </message>
    <message>
        <source>cuBLAS was skipped. {why}</source>
        <translation>已跳过 cuBLAS。{why}</translation>
    </message>
    <message>
        <source>CPU, all threads</source>
        <translation>CPU，全部线程</translation>
    </message>
    <message>
        <source>Bytes read and written</source>
        <translation>读写字节数</translation>
    </message>
    <message>
        <source>A matrix this small stays largely in the L2 cache.</source>
        <translation>这么小的矩阵大部分都留在 L2 缓存中。</translation>
    </message>
    <message>
        <source>{way}: {count} read</source>
        <translation>{way}：读取 {count} 个</translation>
    </message>
    <message>
        <source>{way}: {count} written</source>
        <translation>{way}：写入 {count} 个</translation>
    </message>
    <message>
        <source>Sectors along a row</source>
        <translation>沿行的扇区</translation>
    </message>
    <message>
        <source>Sectors down a column</source>
        <translation>沿列的扇区</translation>
    </message>
    <message>
        <source>Sectors of 32 bytes that one warp touches</source>
        <translation>一个线程束访问的 32 字节扇区</translation>
    </message>
    <message>
        <source>One warp</source>
        <translation>一个线程束</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>扇区</translation>
    </message>
    <message>
        <source>Banks, with rows of {length}</source>
        <translation>存储体（行长 {length}）</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>存储体</translation>
    </message>
    <message>
        <source>A warp reads the outlined column. Banks hit: {banks}. Turns: {turns}.</source>
        <translation>一个线程束读取框出的列。涉及存储体：{banks}。访问轮数：{turns}。</translation>
    </message>
    <message>
        <source>Turns with padding</source>
        <translation>有填充时的轮数</translation>
    </message>
    <message>
        <source>Turns without padding</source>
        <translation>无填充时的轮数</translation>
    </message>
    <message>
        <source>Strided read, __ldg</source>
        <translation>跨步读取，__ldg</translation>
    </message>
    <message>
        <source>Ours: wide tile</source>
        <translation>我们的：宽分块</translation>
    </message>
    <message>
        <source>Unified memory</source>
        <translation>统一内存</translation>
    </message>
    <message>
        <source>One pointer for both sides, and pages that move when they are touched.</source>
        <translation>两端共用一个指针，页面在被访问时迁移。</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>向量</translation>
    </message>
    <message>
        <source>Bytes in each of the three vectors of doubles.</source>
        <translation>三个双精度向量各自的字节数。</translation>
    </message>
    <message>
        <source>Oversubscribe</source>
        <translation>超额分配</translation>
    </message>
    <message>
        <source>Also touch more memory than the card has. That can take minutes, and can hang a shared card.</source>
        <translation>同时测试访问超出显存容量的内存。这可能耗时数分钟，还可能使共用的显卡挂起。</translation>
    </message>
    <message>
        <source>Times the card</source>
        <translation>显存倍数</translation>
    </message>
    <message>
        <source>How much to touch, as a multiple of the card&apos;s memory. The host&apos;s free memory caps it.</source>
        <translation>访问的内存量，以显存容量的倍数计。上限为主机的空闲内存。</translation>
    </message>
    <message>
        <source>Explicit copies</source>
        <translation>显式拷贝</translation>
    </message>
    <message>
        <source>Managed</source>
        <translation>托管</translation>
    </message>
    <message>
        <source>Managed, prefetched</source>
        <translation>托管，预取</translation>
    </message>
    <message>
        <source>Managed, with advice</source>
        <translation>托管，带提示</translation>
    </message>
    <message>
        <source>Prefetch and advice were skipped: this system does not move pages on demand.</source>
        <translation>已跳过预取和提示：此系统不支持按需迁移页面。</translation>
    </message>
    <message>
        <source>z = x + y, from the CPU&apos;s data to the CPU&apos;s answer</source>
        <translation>z = x + y，从 CPU 上的数据到 CPU 上的结果</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>加法</translation>
    </message>
    <message>
        <source>Left to itself, managed memory takes {ratio} as long as explicit copies from pageable memory.</source>
        <translation>不加干预时，托管内存的耗时是从可分页内存显式拷贝的 {ratio}。</translation>
    </message>
    <message>
        <source>Device memory</source>
        <translation>设备内存</translation>
    </message>
    <message>
        <source>Managed, read-mostly</source>
        <translation>托管，以读为主</translation>
    </message>
    <message>
        <source>Managed memory lost what was written to it.</source>
        <translation>托管内存丢失了写入的数据。</translation>
    </message>
    <message>
        <source>SpAMM on managed inputs</source>
        <translation>输入位于托管内存的 SpAMM</translation>
    </message>
    <message>
        <source>SpAMM at N = {side}, after the CPU has read A and B</source>
        <translation>CPU 读取 A 和 B 之后的 SpAMM，N = {side}</translation>
    </message>
    <message>
        <source>SpAMM</source>
        <translation>SpAMM</translation>
    </message>
    <message>
        <source>Allocating, and touching every word</source>
        <translation>分配并访问每个字</translation>
    </message>
    <message>
        <source>First touch</source>
        <translation>首次访问</translation>
    </message>
    <message>
        <source>Managed, untouched</source>
        <translation>托管，未访问</translation>
    </message>
    <message>
        <source>Device, by the card</source>
        <translation>设备，显卡访问</translation>
    </message>
    <message>
        <source>Managed, by the card</source>
        <translation>托管，显卡访问</translation>
    </message>
    <message>
        <source>Managed, by the CPU</source>
        <translation>托管，CPU 访问</translation>
    </message>
    <message>
        <source>The card&apos;s memory</source>
        <translation>显存容量</translation>
    </message>
    <message>
        <source>Touching {size}</source>
        <translation>访问 {size}</translation>
    </message>
    <message>
        <source>Oversubscribed</source>
        <translation>超额分配</translation>
    </message>
    <message>
        <source>This size does not fit: it needs {needed} of managed memory, and only {room} fits both the card and the host.</source>
        <translation>此规模放不下：需要 {needed} 托管内存，而显卡和主机都能容纳的只有 {room}。</translation>
    </message>
    <message>
        <source>This card or system cannot oversubscribe: it does not move pages on demand.</source>
        <translation>此显卡或系统无法超额分配：不支持按需迁移页面。</translation>
    </message>
    <message>
        <source>Oversubscribing needs more than the card&apos;s {card}, and the host can spare only {cap}.</source>
        <translation>超额分配所需内存须超过显卡的 {card}，而主机只能腾出 {cap}。</translation>
    </message>
    <message>
        <source>Oversubscription was capped at the {cap} that the host can spare, in place of {wanted}.</source>
        <translation>超额分配已限制为主机能腾出的 {cap}，而非 {wanted}。</translation>
    </message>
    <message>
        <source>All threads</source>
        <translation>全部线程</translation>
    </message>
    <message>
        <source>z[0]</source>
        <translation>z[0]</translation>
    </message>
    <message>
        <source>All threads add {count} elements at {rate}, {gain} as fast as one: they share one memory.</source>
        <translation>全部线程以 {rate} 完成 {count} 个元素的加法，速度是单线程的 {gain}：它们共用同一内存。</translation>
    </message>
    <message>
        <source>z = x + y on the CPU, on the card, and on the card with its copies.</source>
        <translation>分别在 CPU、显卡以及计入拷贝的显卡上计算 z = x + y。</translation>
    </message>
    <message>
        <source>The length of the longest vectors.</source>
        <translation>最长向量的长度。</translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation>动态分配</translation>
    </message>
    <message>
        <source>Allocated, by a device function</source>
        <translation>动态分配，经设备函数</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>静态</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>Timing the kinds of memory</source>
        <translation>正在为各类内存计时</translation>
    </message>
    <message>
        <source>Adding a table of {size} numbers to {count} elements, by where the table lives</source>
        <translation>将含 {size} 个数的表加到 {count} 个元素上，按表的存放位置比较</translation>
    </message>
    <message>
        <source>10⁸ elements</source>
        <translation>10⁸ 个元素</translation>
    </message>
    <message>
        <source>The book&apos;s kernel</source>
        <translation>原书核函数</translation>
    </message>
    <message>
        <source>Best kernel</source>
        <translation>最佳核函数</translation>
    </message>
    <message>
        <source>With its copies</source>
        <translation>含拷贝</translation>
    </message>
    <message>
        <source>Of the pin rate</source>
        <translation>占引脚带宽</translation>
    </message>
    <message>
        <source>The kernel alone is {gain} as fast as one CPU thread. With its copies the GPU loses: it takes {loss} as long.</source>
        <translation>仅核函数的速度是 CPU 单线程的 {gain}。计入拷贝后 GPU 反而更慢：耗时是 CPU 的 {loss}。</translation>
    </message>
    <message>
        <source>The kernel alone is {gain} as fast as one CPU thread. With its copies only {rest} is left of that.</source>
        <translation>仅核函数的速度是 CPU 单线程的 {gain}。计入拷贝后只剩 {rest}。</translation>
    </message>
    <message>
        <source>Ours, 16 bytes a thread</source>
        <translation>我们的，每线程 16 字节</translation>
    </message>
    <message>
        <source>Kernel with copies</source>
        <translation>核函数加拷贝</translation>
    </message>
    <message>
        <source>Time for one addition of vectors</source>
        <translation>一次向量加法的耗时</translation>
    </message>
    <message>
        <source>Fits the L2 cache</source>
        <translation>可放入 L2 缓存</translation>
    </message>
    <message>
        <source>Adding {count} elements</source>
        <translation>{count} 个元素相加</translation>
    </message>
    <message>
        <source>This build has no code that this card and driver can run ({code}). Update the driver, or build with the release preset.</source>
        <translation>此构建不含这块显卡和驱动能运行的代码（{code}）。请更新驱动，或用 release 预设构建。</translation>
    </message>
    <message>
        <source>This card or driver does not support it ({place}).</source>
        <translation>此显卡或驱动不支持该功能（{place}）。</translation>
    </message>
    <message>
        <source>The card is reserved by another process.</source>
        <translation>显卡已被另一进程独占。</translation>
    </message>
    <message>
        <source>CUDA failed: {cause} ({code} at {place}).</source>
        <translation>CUDA 出错：{cause}（{code}，位于 {place}）。</translation>
    </message>
    <message>
        <source>cuBLAS failed: {cause}.</source>
        <translation>cuBLAS 出错：{cause}。</translation>
    </message>
    <message>
        <source>No GPU: the NVIDIA driver finds no card.</source>
        <translation>无 GPU：NVIDIA 驱动未找到显卡。</translation>
    </message>
    <message>
        <source>No GPU: the NVIDIA driver does not start ({cause}).</source>
        <translation>无 GPU：NVIDIA 驱动无法启动（{cause}）。</translation>
    </message>
    <message>
        <source>cuRAND failed with status {status}.</source>
        <translation>cuRAND 出错，状态码 {status}。</translation>
    </message>
    <message>
        <source>cuSOLVER failed with status {status}.</source>
        <translation>cuSOLVER 出错，状态码 {status}。</translation>
    </message>
    <message>
        <source>This size does not fit: it needs {needed} on the card, which holds the matrices whole, and {free} is free. The CPU holds only the tiles that are not empty: try --device cpu.</source>
        <translation>此规模放不下：显卡要存放完整矩阵，需要 {needed}，而空闲的只有 {free}。CPU 只存放非空分块：请尝试 --device cpu。</translation>
    </message>
    <message>
        <source>{why} The timeline&apos;s ends are measured, and its starts are estimated.</source>
        <translation>{why}时间线上的结束时刻为实测，开始时刻为估算。</translation>
    </message>
    <message>
        <source>The toolkit of this build had no CUPTI.</source>
        <translation>此构建所用的工具包不含 CUPTI。</translation>
    </message>
    <message>
        <source>CUPTI failed with error {code}.</source>
        <translation>CUPTI 出错，错误码 {code}。</translation>
    </message>
    <message>
        <source>CUPTI could not time every operation.</source>
        <translation>CUPTI 未能为全部操作计时。</translation>
    </message>
    <message>
        <source>CUPTI recorded nothing.</source>
        <translation>CUPTI 未录制到任何内容。</translation>
    </message>
    <message>
        <source>{latency} + size / {rate}</source>
        <translation>{latency} + 大小 / {rate}</translation>
    </message>
    <message>
        <source>half speed at {size}</source>
        <translation>{size} 时达到半速</translation>
    </message>
    <message>
        <source>Under load it runs at {link}. The port {port} can do {upper}, and the device {device} {lower}.</source>
        <translation>负载下以 {link} 运行。端口 {port} 支持 {upper}，设备 {device} 支持 {lower}。</translation>
    </message>
    <message>
        <source>Under load it runs at {link}. The device {device} can do {lower}, and the port above it is hidden.</source>
        <translation>负载下以 {link} 运行。设备 {device} 支持 {lower}，其上游端口不可见。</translation>
    </message>
    <message>
        <source>Card {card} runs at {link}, below its {lower}: either the slot offers no more, or the link trained down.</source>
        <translation>显卡 {card} 以 {link} 运行，低于其支持的 {lower}：要么插槽仅支持到此，要么链路协商降级。</translation>
    </message>
    <message>
        <source>Read the port&apos;s capability on the host with lspci -vv. If it offers more, reseat the card and its riser.</source>
        <translation>在主机上用 lspci -vv 查看端口能力。若端口支持更高规格，请重新插拔显卡及转接卡。</translation>
    </message>
    <message>
        <source>The link of card {card} trained down to {link}, though both ends can do {possible}.</source>
        <translation>显卡 {card} 的链路协商降级为 {link}，而两端均支持 {possible}。</translation>
    </message>
    <message>
        <source>A link above card {card} trained down to {link}, though both ends can do {possible}.</source>
        <translation>显卡 {card} 上游的一条链路协商降级为 {link}，而两端均支持 {possible}。</translation>
    </message>
    <message>
        <source>Reseat the card and any riser or cable, or try without them. Then look for a BIOS setting that limits the slot or shares its lanes.</source>
        <translation>重新插拔显卡及转接卡或线缆，或去掉转接件再试。然后检查 BIOS 中是否有限制该插槽或共用其通道的设置。</translation>
    </message>
    <message>
        <source>The slot of card {card} is x{lanes}. The link is sound, but the card could use more lanes.</source>
        <translation>显卡 {card} 的插槽为 x{lanes}。链路正常，但显卡还能使用更多通道。</translation>
    </message>
    <message>
        <source>The slot of the switch above card {card} is x{lanes}. The link is sound, but the switch could use more lanes.</source>
        <translation>显卡 {card} 上游交换芯片的插槽为 x{lanes}。链路正常，但交换芯片还能使用更多通道。</translation>
    </message>
    <message>
        <source>For more bandwidth, use a wider slot, or see whether the BIOS splits this one.</source>
        <translation>如需更高带宽，请换用更宽的插槽，或检查 BIOS 是否拆分了此插槽。</translation>
    </message>
    <message>
        <source>The slot of card {card} is PCIe {generation}. The link is sound, but the card could go faster.</source>
        <translation>显卡 {card} 的插槽为 PCIe {generation}。链路正常，但显卡还能更快。</translation>
    </message>
    <message>
        <source>Nothing, unless the BIOS holds the slot at an older generation.</source>
        <translation>无需处理，除非 BIOS 把插槽限定在较旧的代际。</translation>
    </message>
    <message>
        <source>Whether card {card} gets all of its link was not checked.</source>
        <translation>未检查显卡 {card} 的链路是否达到满规格。</translation>
    </message>
    <message>
        <source>Sysfs does not show what its ports can do, as in many containers and virtual machines.</source>
        <translation>Sysfs 未显示其端口的能力，这在容器和虚拟机中很常见。</translation>
    </message>
    <message>
        <source>Run this on the host itself, or read the ports there with lspci -vv.</source>
        <translation>请直接在宿主机上运行，或在宿主机上用 lspci -vv 查看端口。</translation>
    </message>
    <message>
        <source>Card {card} runs at {link}, the most that it can.</source>
        <translation>显卡 {card} 以 {link} 运行，已达其上限。</translation>
    </message>
    <message>
        <source>Under load, every link up to the processor runs at the best of its two ends. Links read: {hops}.</source>
        <translation>负载下，直到处理器的每条链路都以两端共同支持的最高规格运行。已读取链路数：{hops}。</translation>
    </message>
    <message>
        <source>That was read under load. Any links above it are hidden.</source>
        <translation>此值在负载下读取。更上游的链路均不可见。</translation>
    </message>
    <message>
        <source>Whether card {card} is as fast as its link was not checked.</source>
        <translation>未检查显卡 {card} 是否跑满链路速度。</translation>
    </message>
    <message>
        <source>The copies were too small to fill the link.</source>
        <translation>拷贝太小，无法占满链路。</translation>
    </message>
    <message>
        <source>Neither the driver nor sysfs reports a link that fits the measured speed.</source>
        <translation>驱动和 sysfs 报告的链路均与实测速度不符。</translation>
    </message>
    <message>
        <source>Copy at least 32 MiB.</source>
        <translation>请至少拷贝 32 MiB。</translation>
    </message>
    <message>
        <source>Compare its speed with that of the slot in the machine&apos;s manual.</source>
        <translation>请将其速度与机器手册中该插槽的速度对比。</translation>
    </message>
    <message>
        <source>{up} up and {down} down, and {link} has a raw rate of {raw}. A healthy link reaches 70 to 90% of that.</source>
        <translation>上传 {up}，下载 {down}，而 {link} 的原始速率为 {raw}。健康的链路可达其 70% 至 90%。</translation>
    </message>
    <message>
        <source>Card {card} reaches at least {share} of its link&apos;s raw rate each way.</source>
        <translation>显卡 {card} 在两个方向上均至少达到链路原始速率的 {share}。</translation>
    </message>
    <message>
        <source>Card {card} reaches only {share} of its link&apos;s raw rate in its slower direction.</source>
        <translation>显卡 {card} 在较慢的方向上仅达到链路原始速率的 {share}。</translation>
    </message>
    <message>
        <source>Measure again when the host is quiet. Then try each --numa-node, and see that all memory channels are filled.</source>
        <translation>请在主机空闲时重测。然后逐个尝试 --numa-node，并确认所有内存通道均已插满。</translation>
    </message>
    <message>
        <source>Reseat the card and any riser or cable. If the errors stay, set the slot to the next lower generation in the BIOS, or replace the riser.</source>
        <translation>重新插拔显卡及转接卡或线缆。若仍有错误，请在 BIOS 中将插槽降低一代，或更换转接卡。</translation>
    </message>
    <message>
        <source>The count was {before} before the load and {after} after it.</source>
        <translation>计数在负载前为 {before}，负载后为 {after}。</translation>
    </message>
    <message>
        <source>The link of card {card} had to send packets again under load.</source>
        <translation>显卡 {card} 的链路在负载下发生了数据包重传。</translation>
    </message>
    <message>
        <source>The link of card {card} replayed no packets.</source>
        <translation>显卡 {card} 的链路未重传数据包。</translation>
    </message>
    <message>
        <source>The replays of card {card} were not checked.</source>
        <translation>未检查显卡 {card} 的重传情况。</translation>
    </message>
    <message>
        <source>The driver does not report its replay counter.</source>
        <translation>驱动未报告其重传计数器。</translation>
    </message>
    <message>
        <source>Look for it in nvidia-smi -q on the host.</source>
        <translation>请在主机上用 nvidia-smi -q 查看。</translation>
    </message>
    <message>
        <source>The path to card {card} reported AER errors under load.</source>
        <translation>通往显卡 {card} 的路径在负载下报告了 AER 错误。</translation>
    </message>
    <message>
        <source>The path to card {card} reported no AER errors.</source>
        <translation>通往显卡 {card} 的路径未报告 AER 错误。</translation>
    </message>
    <message>
        <source>The AER errors of card {card} were not checked.</source>
        <translation>未检查显卡 {card} 的 AER 错误。</translation>
    </message>
    <message>
        <source>Sysfs has no AER counters for its path.</source>
        <translation>Sysfs 中没有其路径的 AER 计数器。</translation>
    </message>
    <message>
        <source>Look for PCIe errors in the host&apos;s kernel log, or in that of its management controller.</source>
        <translation>请在主机的内核日志或其管理控制器的日志中查找 PCIe 错误。</translation>
    </message>
    <message>
        <source>The clocks of card {card} were not checked.</source>
        <translation>未检查显卡 {card} 的时钟频率。</translation>
    </message>
    <message>
        <source>The driver does not say whether they are held back.</source>
        <translation>驱动未说明是否降频。</translation>
    </message>
    <message>
        <source>Look at nvidia-smi -q -d PERFORMANCE.</source>
        <translation>请查看 nvidia-smi -q -d PERFORMANCE。</translation>
    </message>
    <message>
        <source>The driver says so, at {clock}, {heat} and {power}.</source>
        <translation>据驱动报告，当时为 {clock}、{heat}、{power}。</translation>
    </message>
    <message>
        <source>The clocks of card {card} are throttled by heat.</source>
        <translation>显卡 {card} 因过热而降频。</translation>
    </message>
    <message>
        <source>Check its fans and the air flow.</source>
        <translation>请检查风扇和风道。</translation>
    </message>
    <message>
        <source>The clocks of card {card} are throttled by a signal from the machine.</source>
        <translation>显卡 {card} 因机器发出的信号而降频。</translation>
    </message>
    <message>
        <source>Check the power supply and the card&apos;s power cables.</source>
        <translation>请检查电源和显卡供电线。</translation>
    </message>
    <message>
        <source>The clocks of card {card} are throttled by its power limit.</source>
        <translation>显卡 {card} 因功耗上限而降频。</translation>
    </message>
    <message>
        <source>Copies take little power, so look for other work on the card, or a low limit in nvidia-smi.</source>
        <translation>拷贝的功耗很低，请检查显卡上是否有其他任务，或 nvidia-smi 中的上限是否过低。</translation>
    </message>
    <message>
        <source>The clocks of card {card} are not throttled.</source>
        <translation>显卡 {card} 未降频。</translation>
    </message>
    <message>
        <source>The driver gives no reason to hold them back, under load or after it.</source>
        <translation>负载期间及之后，驱动均未报告降频原因。</translation>
    </message>
    <message>
        <source>Whether another process uses card {card} was not checked.</source>
        <translation>未检查是否有其他进程在使用显卡 {card}。</translation>
    </message>
    <message>
        <source>The driver lists no processes, as in some containers.</source>
        <translation>驱动未列出任何进程，某些容器中会如此。</translation>
    </message>
    <message>
        <source>Look at nvidia-smi on the host.</source>
        <translation>请在宿主机上查看 nvidia-smi。</translation>
    </message>
    <message>
        <source>No other process computes on card {card}.</source>
        <translation>没有其他进程在显卡 {card} 上计算。</translation>
    </message>
    <message>
        <source>The driver lists only this one.</source>
        <translation>驱动只列出了本进程。</translation>
    </message>
    <message>
        <source>Another process uses card {card}, so its figures may be low.</source>
        <translation>另有进程在使用显卡 {card}，其数值可能偏低。</translation>
    </message>
    <message>
        <source>The driver lists {count} processes, this one among them.</source>
        <translation>驱动列出了 {count} 个进程，含本进程。</translation>
    </message>
    <message>
        <source>Find it with nvidia-smi, and measure again when it has ended.</source>
        <translation>请用 nvidia-smi 找到该进程，待其结束后重测。</translation>
    </message>
    <message>
        <source>To card</source>
        <translation>目标显卡</translation>
    </message>
    <message>
        <source>From card</source>
        <translation>源显卡</translation>
    </message>
    <message>
        <source>The usual cures are to put the IOMMU in passthrough (iommu=pt) or turn it off, to turn ACS off on the ports between the cards, and to enable Above 4G decoding and Resizable BAR. Until then, keep programs off peer access, as by NCCL_P2P_DISABLE=1.</source>
        <translation>常见的解决办法是：将 IOMMU 设为直通（iommu=pt）或关闭，关闭显卡之间各端口的 ACS，并启用 Above 4G decoding 和 Resizable BAR。在此之前，请让程序避开对等访问，例如设置 NCCL_P2P_DISABLE=1。</translation>
    </message>
    <message>
        <source>Direct copies from card {from} to card {to} are slower than copies through the host.</source>
        <translation>从显卡 {from} 到显卡 {to} 的直接拷贝比经主机中转更慢。</translation>
    </message>
    <message>
        <source>{direct} against {staged}. {settings}</source>
        <translation>{direct} 对 {staged}。{settings}</translation>
    </message>
    <message>
        <source>The driver offers none for: {pairs}.</source>
        <translation>驱动不为以下显卡对提供对等访问：{pairs}。</translation>
    </message>
    <message>
        <source>There is no peer access, which is normal on GeForce cards. Copies go through the host.</source>
        <translation>没有对等访问，这在 GeForce 显卡上属正常现象。拷贝经主机中转。</translation>
    </message>
    <message>
        <source>Some cards have no peer access, so their copies go through the host.</source>
        <translation>部分显卡没有对等访问，其拷贝经主机中转。</translation>
    </message>
    <message>
        <source>That is usual between different models, across processors and in virtual machines. Otherwise look at the IOMMU and ACS.</source>
        <translation>这在不同型号之间、跨处理器时以及虚拟机中很常见。否则请检查 IOMMU 和 ACS。</translation>
    </message>
    <message>
        <source>itself</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>{count} NVLinks</source>
        <translation>{count} 条 NVLink</translation>
    </message>
    <message>
        <source>PCIe switch</source>
        <translation>PCIe 交换芯片</translation>
    </message>
    <message>
        <source>host bridge</source>
        <translation>主桥</translation>
    </message>
    <message>
        <source>same node</source>
        <translation>同一节点</translation>
    </message>
    <message>
        <source>across nodes</source>
        <translation>跨节点</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>型号</translation>
    </message>
    <message>
        <source>PCI bus id</source>
        <translation>PCI 总线 ID</translation>
    </message>
    <message>
        <source>Compute capability</source>
        <translation>计算能力</translation>
    </message>
    <message>
        <source>L2 cache</source>
        <translation>L2 缓存</translation>
    </message>
    <message>
        <source>Shared memory of a multiprocessor</source>
        <translation>每个多处理器的共享内存</translation>
    </message>
    <message>
        <source>Link now, which idles lower</source>
        <translation>当前链路（空闲时降速）</translation>
    </message>
    <message>
        <source>The card&apos;s best link</source>
        <translation>显卡的最高链路规格</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>CUDA, up to</source>
        <translation>CUDA 最高版本</translation>
    </message>
    <message>
        <source>Threads on a multiprocessor</source>
        <translation>每个多处理器的线程数</translation>
    </message>
    <message>
        <source>Registers of a multiprocessor</source>
        <translation>每个多处理器的寄存器数</translation>
    </message>
    <message>
        <source>Shared memory of a block</source>
        <translation>每个线程块的共享内存</translation>
    </message>
    <message>
        <source>Constant memory</source>
        <translation>常量内存</translation>
    </message>
    <message>
        <source>Peak clock</source>
        <translation>峰值频率</translation>
    </message>
    <message>
        <source>Peak of the memory&apos;s pins (modelled)</source>
        <translation>显存引脚带宽峰值（模型推算）</translation>
    </message>
    <message>
        <source>Peak in fp32 (modelled)</source>
        <translation>fp32 峰值（模型推算）</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>none given</source>
        <translation>未提供</translation>
    </message>
    <message>
        <source>IOMMU: {iommu}. ACS: {acs}. BAR1: {bar1}.</source>
        <translation>IOMMU：{iommu}。ACS：{acs}。BAR1：{bar1}。</translation>
    </message>
    <message>
        <source>{file}, line {line}: the heading that gives this table&apos;s direction is missing.</source>
        <translation>{file} 第 {line} 行：缺少标明此表方向的标题。</translation>
    </message>
    <message>
        <source>{file}, line {line}: this row should have a size and a bandwidth.</source>
        <translation>{file} 第 {line} 行：此行应包含大小和带宽。</translation>
    </message>
    <message>
        <source>Across the link</source>
        <translation>跨链路</translation>
    </message>
    <message>
        <source>{what}, {size}</source>
        <translation>{what}，{size}</translation>
    </message>
    <message>
        <source>By bandwidthTest, {size} go at {rate}: {what}.</source>
        <translation>据 bandwidthTest，{size} 的传输速率为 {rate}：{what}。</translation>
    </message>
    <message>
        <source>These figures are the sum over {count} cards, each measured alone.</source>
        <translation>这些数值是 {count} 块显卡各自单独测量后的总和。</translation>
    </message>
    <message>
        <source>The link and the data were not checked.</source>
        <translation>未检查链路和数据。</translation>
    </message>
    <message>
        <source>bandwidthTest prints no link, and its PASS only means that it ran.</source>
        <translation>bandwidthTest 不输出链路信息，其 PASS 仅表示运行完毕。</translation>
    </message>
    <message>
        <source>Run warpscope-cli run --suite health there.</source>
        <translation>请在该机器上运行 warpscope-cli run --suite health。</translation>
    </message>
    <message>
        <source>bandwidthTest said that it failed.</source>
        <translation>bandwidthTest 报告运行失败。</translation>
    </message>
    <message>
        <source>{file}, line {line}: this line of bandwidthTest is cut off or damaged.</source>
        <translation>{file} 第 {line} 行：bandwidthTest 的这一行被截断或已损坏。</translation>
    </message>
    <message>
        <source>within the card</source>
        <translation>显卡内部</translation>
    </message>
    <message>
        <source>upload, write-combined</source>
        <translation>上传，写合并</translation>
    </message>
    <message>
        <source>download, write-combined</source>
        <translation>下载，写合并</translation>
    </message>
    <message>
        <source>Halved, as bandwidthTest counts the read and the write, and converted from its MB/s of 2²⁰ bytes.</source>
        <translation>因 bandwidthTest 同时计入读和写，数值已减半，并已从其按 2²⁰ 字节计的 MB/s 换算。</translation>
    </message>
    <message>
        <source>Halved, as bandwidthTest counts the read and the write.</source>
        <translation>因 bandwidthTest 同时计入读和写，数值已减半。</translation>
    </message>
    <message>
        <source>Converted from bandwidthTest&apos;s MB/s of 2²⁰ bytes.</source>
        <translation>已从 bandwidthTest 按 2²⁰ 字节计的 MB/s 换算。</translation>
    </message>
    <message>
        <source>{file}: the trace is cut off. The profiler may have been stopped while it wrote.</source>
        <translation>{file}：跟踪记录被截断。性能分析器可能在写入时被终止。</translation>
    </message>
    <message>
        <source>{file}: the trace is not valid JSON at byte {byte}.</source>
        <translation>{file}：跟踪记录在第 {byte} 字节处不是有效的 JSON。</translation>
    </message>
    <message>
        <source>{file}: the trace is nested more than 64 deep.</source>
        <translation>{file}：跟踪记录的嵌套超过 64 层。</translation>
    </message>
    <message>
        <source>{file}, line {line}: there are more cards than the limit of {limit}.</source>
        <translation>{file} 第 {line} 行：显卡数超过上限 {limit}。</translation>
    </message>
    <message>
        <source>{file}, line {line}: the matrix below this heading is cut off.</source>
        <translation>{file} 第 {line} 行：此标题下的矩阵被截断。</translation>
    </message>
    <message>
        <source>{file}, line {line}: this row of a matrix should have its number and {count} figures.</source>
        <translation>{file} 第 {line} 行：矩阵的这一行应包含行号和 {count} 个数值。</translation>
    </message>
    <message>
        <source>{file}: the database is cut off or damaged ({cause}).</source>
        <translation>{file}：数据库被截断或已损坏（{cause}）。</translation>
    </message>
    <message>
        <source>{file} is a database, but not one that nsys export --type sqlite wrote.</source>
        <translation>{file} 是数据库，但不是由 nsys export --type sqlite 生成的。</translation>
    </message>
    <message>
        <source>{file}, line {line}: nvbandwidth&apos;s JSON is cut off or damaged.</source>
        <translation>{file} 第 {line} 行：nvbandwidth 的 JSON 被截断或已损坏。</translation>
    </message>
    <message>
        <source>{file}: nvbandwidth&apos;s JSON is not laid out as in its versions 0.4 to 0.8.</source>
        <translation>{file}：nvbandwidth 的 JSON 结构与其 0.4 至 0.8 版不符。</translation>
    </message>
    <message>
        <source>{file}: in nvbandwidth&apos;s JSON, {cause}.</source>
        <translation>{file}：nvbandwidth 的 JSON 中，{cause}。</translation>
    </message>
    <message>
        <source>{file}, line {line}: nvbandwidth&apos;s line &quot;Running ...&quot; is missing above this matrix, and only that says what it holds.</source>
        <translation>{file} 第 {line} 行：此矩阵上方缺少 nvbandwidth 的“Running ...”行，而只有该行能说明矩阵的内容。</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>上传</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Upload, both at once</source>
        <translation>上传，双向同时</translation>
    </message>
    <message>
        <source>Download, both at once</source>
        <translation>下载，双向同时</translation>
    </message>
    <message>
        <source>All write to it</source>
        <translation>各卡写入此卡</translation>
    </message>
    <message>
        <source>All read from it</source>
        <translation>各卡读取此卡</translation>
    </message>
    <message>
        <source>It writes to all</source>
        <translation>此卡写入各卡</translation>
    </message>
    <message>
        <source>It reads from all</source>
        <translation>此卡读取各卡</translation>
    </message>
    <message>
        <source>Where both directions run at once, the figure is that of one direction.</source>
        <translation>双向同时传输时，数值为单个方向的。</translation>
    </message>
    <message>
        <source>Each figure is the sum over the other cards.</source>
        <translation>每个数值均为对其他各显卡求和的结果。</translation>
    </message>
    <message>
        <source>By copy engine, GB/s</source>
        <translation>用拷贝引擎，GB/s</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>单独</translation>
    </message>
    <message>
        <source>By kernel, GB/s</source>
        <translation>用核函数，GB/s</translation>
    </message>
    <message>
        <source>All cards at once, by copy engine, GB/s</source>
        <translation>所有显卡同时，用拷贝引擎，GB/s</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>全部同时</translation>
    </message>
    <message>
        <source>All cards at once, by kernel, GB/s</source>
        <translation>所有显卡同时，用核函数，GB/s</translation>
    </message>
    <message>
        <source>With all its peers, by copy engine, GB/s</source>
        <translation>与所有对等显卡，用拷贝引擎，GB/s</translation>
    </message>
    <message>
        <source>One and all</source>
        <translation>一对多</translation>
    </message>
    <message>
        <source>With all its peers, by kernel, GB/s</source>
        <translation>与所有对等显卡，用核函数，GB/s</translation>
    </message>
    <message>
        <source>Within the card, GB/s</source>
        <translation>显卡内部，GB/s</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Bytes are counted once.</source>
        <translation>字节只计一次。</translation>
    </message>
    <message>
        <source>Latency of one load, µs</source>
        <translation>单次加载的延迟，µs</translation>
    </message>
    <message>
        <source>nvbandwidth gives nanoseconds.</source>
        <translation>nvbandwidth 给出的单位是纳秒。</translation>
    </message>
    <message>
        <source>Other tests, as nvbandwidth gives them</source>
        <translation>其他测试（nvbandwidth 原始数值）</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>显卡</translation>
    </message>
    <message>
        <source>Card {card} is much slower than the others at {direction}.</source>
        <translation>显卡 {card} 的{direction}比其他显卡慢得多。</translation>
    </message>
    <message>
        <source>{own}, and the best of its model has {best}.</source>
        <translation>此卡为 {own}，同型号中最快的为 {best}。</translation>
    </message>
    <message>
        <source>Run warpscope-cli run --suite health there, which tells a narrow slot from a link that trained down.</source>
        <translation>请在该机器上运行 warpscope-cli run --suite health，以区分是插槽较窄还是链路协商降级。</translation>
    </message>
    <message>
        <source>Cards {cards} slow down when all make {direction} at once.</source>
        <translation>所有显卡同时{direction}时，显卡 {cards} 会变慢。</translation>
    </message>
    <message>
        <source>Each keeps less than three quarters of its speed alone.</source>
        <translation>每块的速度都不到单独运行时的四分之三。</translation>
    </message>
    <message>
        <source>They share an uplink, or the host&apos;s memory is the limit. warpscope-cli run bandwidth --mode all-cards tells which.</source>
        <translation>它们共用一条上行链路，或瓶颈在主机内存。可用 warpscope-cli run bandwidth --mode all-cards 区分。</translation>
    </message>
    <message>
        <source>uploads</source>
        <translation>上传</translation>
    </message>
    <message>
        <source>downloads</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>There are no figures between the cards, which is normal on GeForce cards.</source>
        <translation>没有显卡之间的数值，这在 GeForce 显卡上属正常现象。</translation>
    </message>
    <message>
        <source>They have no peer access, and nvbandwidth waives those tests.</source>
        <translation>它们没有对等访问，nvbandwidth 会跳过这些测试。</translation>
    </message>
    <message>
        <source>Whether each card gets all of its link was not checked.</source>
        <translation>未检查各显卡的链路是否达到满规格。</translation>
    </message>
    <message>
        <source>nvbandwidth does not print the link.</source>
        <translation>nvbandwidth 不输出链路信息。</translation>
    </message>
    <message>
        <source>nvbandwidth reported an error.</source>
        <translation>nvbandwidth 报告了错误。</translation>
    </message>
    <message>
        <source>If it is about the pattern, data arrived wrong: run warpscope-cli run --suite health there.</source>
        <translation>若错误与 pattern 有关，说明传到的数据有误：请在该机器上运行 warpscope-cli run --suite health。</translation>
    </message>
    <message>
        <source>{what}, by kernel</source>
        <translation>{what}，用核函数</translation>
    </message>
    <message>
        <source>{what}, card 0</source>
        <translation>{what}，显卡 0</translation>
    </message>
    <message>
        <source>nvbandwidth uploads from pinned memory at {low}.</source>
        <translation>nvbandwidth 从锁页内存上传的速率为 {low}。</translation>
    </message>
    <message>
        <source>By nvbandwidth, the {count} cards upload at {low} to {high}.</source>
        <translation>据 nvbandwidth，{count} 块显卡的上传速率为 {low} 至 {high}。</translation>
    </message>
    <message>
        <source>Engine reads</source>
        <translation>引擎读取</translation>
    </message>
    <message>
        <source>Engine writes</source>
        <translation>引擎写入</translation>
    </message>
    <message>
        <source>{means}, GB/s one way</source>
        <translation>{means}，单向 GB/s</translation>
    </message>
    <message>
        <source>The same, seen from the other card</source>
        <translation>同一测试，从另一块显卡看</translation>
    </message>
    <message>
        <source>The sum of both</source>
        <translation>两者之和</translation>
    </message>
    <message>
        <source>Both, kernel</source>
        <translation>双向，核函数</translation>
    </message>
    <message>
        <source>Both, engine</source>
        <translation>双向，引擎</translation>
    </message>
    <message>
        <source>{means}, GB/s</source>
        <translation>{means}，GB/s</translation>
    </message>
    <message>
        <source>The direction is that of the data, not of nvbandwidth&apos;s arrows.</source>
        <translation>方向指数据的流向，而非 nvbandwidth 的箭头方向。</translation>
    </message>
    <message>
        <source>By nvbandwidth, the pairs copy at {low} to {high} directly.</source>
        <translation>据 nvbandwidth，各显卡对直接拷贝的速率为 {low} 至 {high}。</translation>
    </message>
    <message>
        <source>{file} is a database, which can be read only from a plain file. Unpack it first.</source>
        <translation>{file} 是数据库，只能从普通文件读取。请先解压。</translation>
    </message>
    <message>
        <source>{file} is a report of Nsight Systems. Export it first: nsys export --type sqlite.</source>
        <translation>{file} 是 Nsight Systems 的报告。请先导出：nsys export --type sqlite。</translation>
    </message>
    <message>
        <source>{file} is larger than the limit of {limit}.</source>
        <translation>{file} 的大小超过上限 {limit}。</translation>
    </message>
    <message>
        <source>{file} holds no results that Warpscope knows. It reads its own result files, Chrome traces of the PyTorch profiler, SQLite exports of Nsight Systems, and the output of nvbandwidth (text or JSON), bandwidthTest (table, shmoo or CSV), p2pBandwidthLatencyTest and simpleP2P.</source>
        <translation>{file} 中没有 Warpscope 能识别的结果。可读取的有：Warpscope 自己的结果文件、PyTorch 性能分析器的 Chrome 跟踪记录、Nsight Systems 导出的 SQLite，以及 nvbandwidth（文本或 JSON）、bandwidthTest（表格、shmoo 或 CSV）、p2pBandwidthLatencyTest 和 simpleP2P 的输出。</translation>
    </message>
    <message>
        <source>{file}, line {line}: this matrix has other cards than the one before it.</source>
        <translation>{file} 第 {line} 行：此矩阵的显卡与前一个矩阵不同。</translation>
    </message>
    <message>
        <source>The diagonal is halved, as the tool counts the read and the write.</source>
        <translation>因该工具同时计入读和写，对角线数值已减半。</translation>
    </message>
    <message>
        <source>Direct, by reads, GB/s</source>
        <translation>直接，读取方式，GB/s</translation>
    </message>
    <message>
        <source>The tool&apos;s rows are the readers, so it is transposed.</source>
        <translation>该工具以行表示读取方，因此已转置。</translation>
    </message>
    <message>
        <source>Direct, GB/s, sum of both directions</source>
        <translation>直接，GB/s，双向之和</translation>
    </message>
    <message>
        <source>Staged, GB/s, sum of both directions</source>
        <translation>中转，GB/s，双向之和</translation>
    </message>
    <message>
        <source>The tool gives only the sum. The diagonal is halved.</source>
        <translation>该工具只给出总和。对角线数值已减半。</translation>
    </message>
    <message>
        <source>Direct, by reads, µs</source>
        <translation>直接，读取方式，µs</translation>
    </message>
    <message>
        <source>The host&apos;s call, direct, µs</source>
        <translation>主机调用，直接，µs</translation>
    </message>
    <message>
        <source>The host&apos;s call, staged, µs</source>
        <translation>主机调用，中转，µs</translation>
    </message>
    <message>
        <source>The tool does not print the IOMMU, ACS or BAR1.</source>
        <translation>该工具不输出 IOMMU、ACS 或 BAR1 信息。</translation>
    </message>
    <message>
        <source>The connectivity matrix is missing, so some direct figures may be those of staged copies.</source>
        <translation>缺少连通性矩阵，因此部分直接拷贝的数值可能实为中转拷贝的。</translation>
    </message>
    <message>
        <source>Whether the data arrives was not checked.</source>
        <translation>未检查数据是否送达。</translation>
    </message>
    <message>
        <source>This tool never looks at it, and a pair that loses data can look fast.</source>
        <translation>该工具从不检查数据，丢数据的显卡对也可能显得很快。</translation>
    </message>
    <message>
        <source>Run warpscope-cli run peer there.</source>
        <translation>请在该机器上运行 warpscope-cli run peer。</translation>
    </message>
    <message>
        <source>The slowest pair copies at {direct} directly, and at {staged} through the host.</source>
        <translation>最慢的显卡对直接拷贝的速率为 {direct}，经主机中转为 {staged}。</translation>
    </message>
    <message>
        <source>The slowest pair copies at {staged} through the host, and none directly.</source>
        <translation>最慢的显卡对经主机中转的速率为 {staged}，没有显卡对能直接拷贝。</translation>
    </message>
    <message>
        <source>{file}, line {line}: &quot;{word}&quot; is not the number of a card.</source>
        <translation>{file} 第 {line} 行：“{word}”不是显卡编号。</translation>
    </message>
    <message>
        <source>{file}, line {line}: the bandwidth is not a number.</source>
        <translation>{file} 第 {line} 行：带宽不是数字。</translation>
    </message>
    <message>
        <source>Peer access</source>
        <translation>对等访问</translation>
    </message>
    <message>
        <source>simpleP2P found wrong data, so it has no speed.</source>
        <translation>simpleP2P 发现数据有误，因此不给出速度。</translation>
    </message>
    <message>
        <source>Data between the two cards arrives wrong.</source>
        <translation>两块显卡之间传输的数据有误。</translation>
    </message>
    <message>
        <source>simpleP2P found no two cards with peer access, and tested nothing.</source>
        <translation>simpleP2P 未找到可对等访问的两块显卡，未做任何测试。</translation>
    </message>
    <message>
        <source>simpleP2P&apos;s output ends before it has tested anything.</source>
        <translation>simpleP2P 的输出在任何测试开始前就已结束。</translation>
    </message>
    <message>
        <source>No pair was checked.</source>
        <translation>未检查任何显卡对。</translation>
    </message>
    <message>
        <source>warpscope-cli run peer also tests copies through the host.</source>
        <translation>warpscope-cli run peer 还会测试经主机中转的拷贝。</translation>
    </message>
    <message>
        <source>Cards {one} and {other}</source>
        <translation>显卡 {one} 和 {other}</translation>
    </message>
    <message>
        <source>Converted from simpleP2P&apos;s &quot;GB/s&quot;, which are GiB/s.</source>
        <translation>已从 simpleP2P 的“GB/s”（实为 GiB/s）换算。</translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation>乒乓传输</translation>
    </message>
    <message>
        <source>By simpleP2P, cards {one} and {other} exchange data at {rate}.</source>
        <translation>据 simpleP2P，显卡 {one} 和 {other} 交换数据的速率为 {rate}。</translation>
    </message>
    <message>
        <source>The data of cards {one} and {other} arrives whole.</source>
        <translation>显卡 {one} 和 {other} 之间的数据完整送达。</translation>
    </message>
    <message>
        <source>simpleP2P checked what two kernels read. It does not check its copies.</source>
        <translation>simpleP2P 检查了两个核函数读到的数据，但不检查其拷贝。</translation>
    </message>
    <message>
        <source>The output ends before simpleP2P&apos;s verdict. If the program stopped there, the pair hangs.</source>
        <translation>输出在 simpleP2P 给出结论前就已结束。若程序停在此处，说明这对显卡会挂起。</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>The operations that take the most time</source>
        <translation>耗时最多的操作</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>{count} of these copies are pageable.</source>
        <translation>这些拷贝中有 {count} 次使用可分页内存。</translation>
    </message>
    <message>
        <source>They move {size} in {time}. Such a copy is slower, and holds the host meanwhile.</source>
        <translation>它们用 {time} 传输了 {size}。这类拷贝较慢，且期间会阻塞主机。</translation>
    </message>
    <message>
        <source>Pin the host&apos;s memory: cudaHostAlloc, or pin_memory=True with non_blocking=True in PyTorch.</source>
        <translation>请使用锁页主机内存：cudaHostAlloc，或在 PyTorch 中同时使用 pin_memory=True 和 non_blocking=True。</translation>
    </message>
    <message>
        <source>The copies across the link hardly overlap other work.</source>
        <translation>跨链路的拷贝几乎未与其他工作重叠。</translation>
    </message>
    <message>
        <source>{count} copies take {time}, nearly all of it alone on their card.</source>
        <translation>{count} 次拷贝耗时 {time}，期间所在显卡几乎没有其他工作。</translation>
    </message>
    <message>
        <source>Give them a stream of their own, from pinned memory.</source>
        <translation>请让它们使用单独的流和锁页内存。</translation>
    </message>
    <message>
        <source>No card has work for {idle} of the time.</source>
        <translation>有 {idle} 的时间所有显卡都无事可做。</translation>
    </message>
    <message>
        <source>{host} of the operations waited for the host to issue them.</source>
        <translation>有 {host} 的操作在等待主机提交。</translation>
    </message>
    <message>
        <source>Look at what the host does in the longest gaps. Many short kernels can be fused, or launched as a CUDA graph.</source>
        <translation>请查看主机在最长的空隙中做什么。大量短核函数可以融合，或作为 CUDA 图启动。</translation>
    </message>
    <message>
        <source>What {unknown} of the operations waited for is unknown.</source>
        <translation>有 {unknown} 的操作等待原因未知。</translation>
    </message>
    <message>
        <source>Nothing that the trace records ends just before they start.</source>
        <translation>跟踪记录中没有任何内容恰在它们开始前结束。</translation>
    </message>
    <message>
        <source>Record CUDA events too: enable_cuda_sync_events in PyTorch, or nsys profile --cuda-event-trace true.</source>
        <translation>请同时录制 CUDA 事件：在 PyTorch 中用 enable_cuda_sync_events，或用 nsys profile --cuda-event-trace true。</translation>
    </message>
    <message>
        <source>Memory is allocated or freed between the operations.</source>
        <translation>操作之间有内存分配或释放。</translation>
    </message>
    <message>
        <source>{count} such calls take {time}, and freeing waits for the whole card.</source>
        <translation>{count} 次此类调用耗时 {time}，且释放内存要等待整块显卡。</translation>
    </message>
    <message>
        <source>Allocate before the work, or use a pool such as cudaMallocAsync.</source>
        <translation>请在工作开始前分配，或使用 cudaMallocAsync 等内存池。</translation>
    </message>
    <message>
        <source>The host waits for the card {count} times.</source>
        <translation>主机等待了显卡 {count} 次。</translation>
    </message>
    <message>
        <source>Those calls take {time}, and the card&apos;s queue is empty after each.</source>
        <translation>这些调用耗时 {time}，且每次之后显卡的队列都是空的。</translation>
    </message>
    <message>
        <source>Wait only where the host needs a result.</source>
        <translation>只在主机需要结果时才等待。</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>拷贝</translation>
    </message>
    <message>
        <source>Memsets</source>
        <translation>Memset</translation>
    </message>
    <message>
        <source>First start to last end</source>
        <translation>最早开始至最晚结束</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Hidden by overlap</source>
        <translation>被重叠隐藏</translation>
    </message>
    <message>
        <source>{kernels} kernels and {copies} copies keep a card busy for {busy} of {length}.</source>
        <translation>{kernels} 个核函数和 {copies} 次拷贝使显卡在 {length} 中忙碌了 {busy}。</translation>
    </message>
    <message>
        <source>The trace has more operations and calls than the limit of {limit}. Profile fewer steps.</source>
        <translation>跟踪记录中的操作和调用数超过上限 {limit}。请减少分析的步数。</translation>
    </message>
    <message>
        <source>{file} is a trace with no GPU work: no kernel, copy or memset. Turn CUDA on in the profiler, by ProfilerActivity.CUDA or nsys profile --trace cuda.</source>
        <translation>{file} 是不含 GPU 工作的跟踪记录：没有核函数、拷贝或 memset。请用 ProfilerActivity.CUDA 或 nsys profile --trace cuda 在性能分析器中启用 CUDA。</translation>
    </message>
    <message>
        <source>Your program&apos;s trace</source>
        <translation>你的程序的跟踪记录</translation>
    </message>
    <message>
        <source>Operations with no time in the trace were left out: {count}.</source>
        <translation>已略去跟踪记录中没有时间的操作：{count} 个。</translation>
    </message>
    <message>
        <source>This size does not fit: the entries alone need more than the {free} that is free.</source>
        <translation>此规模放不下：仅元素所需的空间就超过了空闲的 {free}。</translation>
    </message>
    <message>
        <source>{file}, line {line}: there are more entries than the {count} that the size line announces.</source>
        <translation>{file} 第 {line} 行：元素数多于尺寸行声明的 {count} 个。</translation>
    </message>
    <message>
        <source>{file}, line {line}: the banner has &quot;{word}&quot; where a word such as &quot;{example}&quot; belongs.</source>
        <translation>{file} 第 {line} 行：文件头中的“{word}”处应为“{example}”之类的词。</translation>
    </message>
    <message>
        <source>{file}, line {line}: the entries are complex, and only real matrices can be multiplied.</source>
        <translation>{file} 第 {line} 行：元素为复数，而只支持实矩阵相乘。</translation>
    </message>
    <message>
        <source>{file}, line {line}: the file ends before its size line.</source>
        <translation>{file} 第 {line} 行：文件在尺寸行之前就已结束。</translation>
    </message>
    <message>
        <source>{file}, line {line}: the matrix is {rows} × {columns}, and each side must be from 1 to {limit}.</source>
        <translation>{file} 第 {line} 行：矩阵为 {rows} × {columns}，而每条边长须在 1 到 {limit} 之间。</translation>
    </message>
    <message>
        <source>{file}, line {line}: a symmetric matrix must be square, not {rows} × {columns}.</source>
        <translation>{file} 第 {line} 行：对称矩阵必须是方阵，不能是 {rows} × {columns}。</translation>
    </message>
    <message>
        <source>{file}, line {line}: the matrix has {count} entries, and the limit is {limit}.</source>
        <translation>{file} 第 {line} 行：矩阵有 {count} 个元素，而上限为 {limit}。</translation>
    </message>
    <message>
        <source>{file}, line {line}: the file is cut off after {done} of {count} entries.</source>
        <translation>{file} 第 {line} 行：文件在 {done} 个元素后被截断，应有 {count} 个。</translation>
    </message>
    <message>
        <source>{file}, line {line}: a skew-symmetric matrix has zeros on its diagonal.</source>
        <translation>{file} 第 {line} 行：反对称矩阵的对角线应为零。</translation>
    </message>
    <message>
        <source>{file}, line {line}: the entry at row {row}, column {column} is not a finite number.</source>
        <translation>{file} 第 {line} 行：矩阵第 {row} 行第 {column} 列的元素不是有限数。</translation>
    </message>
    <message>
        <source>{file}, line {line}: a symmetric file holds one triangle, and this one has entries in both. If it lists the whole matrix, call it &quot;general&quot;.</source>
        <translation>{file} 第 {line} 行：对称格式的文件只存一个三角，而此文件两个三角都有元素。若列出的是整个矩阵，请标为“general”。</translation>
    </message>
    <message>
        <source>{file}, line {line}: expected {expected} numbers, and found {found}.</source>
        <translation>{file} 第 {line} 行：应有 {expected} 个数，实有 {found} 个。</translation>
    </message>
    <message>
        <source>{file}, line {line}: &quot;{word}&quot; is not a count or an index.</source>
        <translation>{file} 第 {line} 行：“{word}”不是计数或索引。</translation>
    </message>
    <message>
        <source>{file}, line {line}: the index {word} is outside 1 to {size}.</source>
        <translation>{file} 第 {line} 行：索引 {word} 超出 1 到 {size} 的范围。</translation>
    </message>
    <message>
        <source>{file}, line {line}: &quot;{word}&quot; is not a number.</source>
        <translation>{file} 第 {line} 行：“{word}”不是数字。</translation>
    </message>
    <message>
        <source>{file}, line {line}: &quot;{word}&quot; has a comma. Matrix Market takes a decimal point, and no mark between thousands.</source>
        <translation>{file} 第 {line} 行：“{word}”含有逗号。Matrix Market 使用小数点，且不带千位分隔符。</translation>
    </message>
    <message>
        <source>{file} holds a single number, not a matrix.</source>
        <translation>{file} 中只有一个数，不是矩阵。</translation>
    </message>
    <message>
        <source>{file} has {count} dimensions ({shape}), and a matrix has two.</source>
        <translation>{file} 有 {count} 个维度（{shape}），而矩阵是二维的。</translation>
    </message>
    <message>
        <source>{file}: the matrix is {shape}, and each side must be from 1 to {limit}.</source>
        <translation>{file}：矩阵为 {shape}，而每条边长须在 1 到 {limit} 之间。</translation>
    </message>
    <message>
        <source>{file}: the matrix has {count} entries, and the limit is {limit}.</source>
        <translation>{file}：矩阵有 {count} 个元素，而上限为 {limit}。</translation>
    </message>
    <message>
        <source>{file} is cut off inside its header.</source>
        <translation>{file} 在文件头内被截断。</translation>
    </message>
    <message>
        <source>{file} is not in NumPy&apos;s format.</source>
        <translation>{file} 不是 NumPy 格式。</translation>
    </message>
    <message>
        <source>{file} has version {version} of NumPy&apos;s format. Versions 1 to 3 can be read.</source>
        <translation>{file} 的 NumPy 格式版本为 {version}。可读取的版本为 1 至 3。</translation>
    </message>
    <message>
        <source>{file} has a header of more than 1 MiB.</source>
        <translation>{file} 的文件头超过 1 MiB。</translation>
    </message>
    <message>
        <source>{file} holds records with named fields, not a matrix of numbers.</source>
        <translation>{file} 中是带命名字段的记录，不是数值矩阵。</translation>
    </message>
    <message>
        <source>{file}: the header is damaged. It needs a descr, a fortran_order and a shape.</source>
        <translation>{file}：文件头已损坏。其中须有 descr、fortran_order 和 shape。</translation>
    </message>
    <message>
        <source>{file}: the entries are complex, and only real matrices can be multiplied.</source>
        <translation>{file}：元素为复数，而只支持实矩阵相乘。</translation>
    </message>
    <message>
        <source>{file}: the entries have the type &quot;{word}&quot;. Floats, integers and booleans can be read.</source>
        <translation>{file}：元素类型为“{word}”。可读取浮点数、整数和布尔值。</translation>
    </message>
    <message>
        <source>{file} is cut off after {done} of {count} entries.</source>
        <translation>{file} 在 {done} 个元素后被截断，应有 {count} 个。</translation>
    </message>
    <message>
        <source>This size does not fit: {file} has {count} entries, and there is {free} for them.</source>
        <translation>此规模放不下：{file} 有 {count} 个元素，而可用空间只有 {free}。</translation>
    </message>
    <message>
        <source>{file} has the sparse format &quot;{word}&quot;. These can be read: csr, csc, coo, bsr, dia.</source>
        <translation>{file} 的稀疏格式为“{word}”。可读取的格式有：csr、csc、coo、bsr、dia。</translation>
    </message>
    <message>
        <source>{file}: its array &quot;{part}&quot; does not fit the shape and the other arrays.</source>
        <translation>{file}：数组“{part}”与形状及其他数组不匹配。</translation>
    </message>
    <message>
        <source>{file}: the index ({row}, {column}), counted from 0, is outside the {rows} × {columns} matrix.</source>
        <translation>{file}：索引 ({row}, {column})（从 0 计）超出 {rows} × {columns} 矩阵的范围。</translation>
    </message>
    <message>
        <source>{file} holds several arrays. Save the matrix alone, by numpy.save or scipy.sparse.save_npz.</source>
        <translation>{file} 含有多个数组。请用 numpy.save 或 scipy.sparse.save_npz 单独保存矩阵。</translation>
    </message>
    <message>
        <source>{file} is a zip archive with no NumPy array. If it is a spreadsheet, save it as CSV.</source>
        <translation>{file} 是不含 NumPy 数组的 zip 压缩包。若是电子表格，请另存为 CSV。</translation>
    </message>
    <message>
        <source>{file} is a tar archive. Unpack it, and open the matrix inside.</source>
        <translation>{file} 是 tar 归档。请解包后打开其中的矩阵。</translation>
    </message>
    <message>
        <source>{file} is not text. Matrices are read from Matrix Market, NumPy&apos;s .npy, SciPy&apos;s .npz, and tables of numbers such as CSV.</source>
        <translation>{file} 不是文本。可读取的矩阵格式有 Matrix Market、NumPy 的 .npy、SciPy 的 .npz，以及 CSV 等数值表格。</translation>
    </message>
    <message>
        <source>{file}, line 1: this is not a Matrix Market file, which begins with &quot;%%MatrixMarket matrix&quot;.</source>
        <translation>{file} 第 1 行：这不是 Matrix Market 文件，此类文件以“%%MatrixMarket matrix”开头。</translation>
    </message>
    <message>
        <source>{file}, line {line}: {index} is not an index of a matrix with sides up to {limit}.</source>
        <translation>{file} 第 {line} 行：对于边长不超过 {limit} 的矩阵，{index} 不是有效索引。</translation>
    </message>
    <message>
        <source>{file} was read as the entries of a {side} × {side} matrix, with indices from {base}.</source>
        <translation>已将 {file} 读作 {side} × {side} 矩阵的元素列表，索引从 {base} 开始。</translation>
    </message>
    <message>
        <source>{file}, line {line}: a side of the matrix is longer than the limit of {limit}.</source>
        <translation>{file} 第 {line} 行：矩阵的边长超过上限 {limit}。</translation>
    </message>
    <message>
        <source>{file} was read as {rows} × {columns} numbers below a header.</source>
        <translation>已将 {file} 读作带表头的 {rows} × {columns} 个数。</translation>
    </message>
    <message>
        <source>{file} was read as {rows} × {columns} numbers beside row labels.</source>
        <translation>已将 {file} 读作带行标签的 {rows} × {columns} 个数。</translation>
    </message>
    <message>
        <source>{file} was read as {rows} × {columns} numbers, with a header and row labels.</source>
        <translation>已将 {file} 读作带表头和行标签的 {rows} × {columns} 个数。</translation>
    </message>
    <message>
        <source>{file} is ambiguous: its three columns look like row, column and value. If they are, use --table entries. If they are the matrix itself, use --table matrix.</source>
        <translation>{file} 有歧义：其三列看起来像行号、列号和值。若确实如此，请用 --table entries；若它们就是矩阵本身，请用 --table matrix。</translation>
    </message>
    <message>
        <source>{file} holds no rows of numbers. Matrices are read from Matrix Market, NumPy&apos;s .npy, SciPy&apos;s .npz, and tables of numbers such as CSV.</source>
        <translation>{file} 中没有数值行。可读取的矩阵格式有 Matrix Market、NumPy 的 .npy、SciPy 的 .npz，以及 CSV 等数值表格。</translation>
    </message>
    <message>
        <source>{file}, line {line}: expected {expected} numbers, as in the other rows, and found {found}.</source>
        <translation>{file} 第 {line} 行：应与其他行一样有 {expected} 个数，实有 {found} 个。</translation>
    </message>
    <message>
        <source>{file}, line {line}: the cell in column {column} is empty. Write 0 if that is meant.</source>
        <translation>{file} 第 {line} 行：第 {column} 列的单元格为空。若表示零，请写 0。</translation>
    </message>
    <message>
        <source>{file}, line {line}: &quot;{word}&quot; in column {column} is not a finite number.</source>
        <translation>{file} 第 {line} 行：第 {column} 列的“{word}”不是有限数。</translation>
    </message>
    <message>
        <source>{file}, line {line}: &quot;{word}&quot; has a comma, and other numbers have a decimal point. Save the table with one decimal mark, and no marks between thousands.</source>
        <translation>{file} 第 {line} 行：“{word}”含有逗号，而其他数使用小数点。保存表格时请统一小数符号，且不带千位分隔符。</translation>
    </message>
    <message>
        <source>{file}, line {line}: &quot;{word}&quot; is ambiguous: the comma may be a decimal mark or stand between thousands. Save the table with a decimal point, and no marks between thousands.</source>
        <translation>{file} 第 {line} 行：“{word}”有歧义：逗号可能是小数符号，也可能是千位分隔符。保存表格时请使用小数点，且不带千位分隔符。</translation>
    </message>
    <message>
        <source>{file} would take {size} with all its zeros, and the limit is {limit}. Save it as .mtx, which leaves them out.</source>
        <translation>{file} 连同所有零元素将占用 {size}，而上限为 {limit}。请保存为不含零元素的 .mtx。</translation>
    </message>
    <message>
        <source>{file}: the zip archive is damaged or cut off.</source>
        <translation>{file}：zip 压缩包已损坏或被截断。</translation>
    </message>
    <message>
        <source>{file} lacks its part {part}.</source>
        <translation>{file} 缺少 {part} 部分。</translation>
    </message>
    <message>
        <source>The non-empty tiles of this {rows} × {columns} matrix need {needed}, and do not fit in the {free} that there is for them. Its entries are scattered: try reordering it with --reorder rcm, or a smaller --tile.</source>
        <translation>此 {rows} × {columns} 矩阵的非空分块需要 {needed}，可用的 {free} 放不下。其元素较分散：请尝试用 --reorder rcm 重排，或减小 --tile。</translation>
    </message>
    <message>
        <source>This size does not fit: the non-empty tiles of a {rows} × {columns} matrix need at least {needed}, and there is {free} for them.</source>
        <translation>此规模放不下：{rows} × {columns} 矩阵的非空分块至少需要 {needed}，而可用空间只有 {free}。</translation>
    </message>
    <message>
        <source>Three columns are</source>
        <translation>三列的含义</translation>
    </message>
    <message>
        <source>Whether a table of three columns is the matrix itself, or lists its entries as row, column and value.</source>
        <translation>三列的表格是矩阵本身，还是按行号、列号和值列出的元素。</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>The matrix</source>
        <translation>矩阵本身</translation>
    </message>
    <message>
        <source>Its entries</source>
        <translation>元素列表</translation>
    </message>
    <message>
        <source>The side of a tile.</source>
        <translation>分块的边长。</translation>
    </message>
    <message>
        <source>16 × 16</source>
        <translation>16 × 16</translation>
    </message>
    <message>
        <source>32 × 32</source>
        <translation>32 × 32</translation>
    </message>
    <message>
        <source>64 × 64</source>
        <translation>64 × 64</translation>
    </message>
    <message>
        <source>128 × 128</source>
        <translation>128 × 128</translation>
    </message>
    <message>
        <source>Writing {file}</source>
        <translation>正在写入 {file}</translation>
    </message>
    <message>
        <source>{name}: the entry at row {row}, column {column} is not a finite number.</source>
        <translation>{name}：第 {row} 行第 {column} 列的元素不是有限数。</translation>
    </message>
    <message>
        <source>{name}: the entry {value} at row {row}, column {column} is too large for {precision}. Try {wider}, which has the range.</source>
        <translation>{name}：第 {row} 行第 {column} 列的元素 {value} 超出 {precision} 的范围。请尝试范围足够的 {wider}。</translation>
    </message>
    <message>
        <source>Norm</source>
        <translation>范数</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>Tile column</source>
        <translation>分块列</translation>
    </message>
    <message>
        <source>Tile row</source>
        <translation>分块行</translation>
    </message>
    <message>
        <source>{place} should be {expected}</source>
        <translation>{place} 应为 {expected}</translation>
    </message>
    <message>
        <source>The engine&apos;s stream is damaged: {cause}.</source>
        <translation>引擎的数据流已损坏：{cause}。</translation>
    </message>
    <message>
        <source>{file}, line {line}: the file is cut off.</source>
        <translation>{file} 第 {line} 行：文件被截断。</translation>
    </message>
    <message>
        <source>{file}, line {line}: this is not valid JSON in UTF-8.</source>
        <translation>{file} 第 {line} 行：不是有效的 UTF-8 JSON。</translation>
    </message>
    <message>
        <source>{file} holds a number that is too large.</source>
        <translation>{file} 含有过大的数。</translation>
    </message>
    <message>
        <source>{file} is another kind of file: its &quot;format&quot; should be &quot;{format}&quot;.</source>
        <translation>{file} 是其他类型的文件：其“format”应为“{format}”。</translation>
    </message>
    <message>
        <source>{file} needs a &quot;version&quot; that is a number, such as 1.</source>
        <translation>{file} 需要数字形式的“version”，例如 1。</translation>
    </message>
    <message>
        <source>{file} has format version {version}, which needs a newer Warpscope.</source>
        <translation>{file} 的格式版本为 {version}，需要更新版本的 Warpscope。</translation>
    </message>
    <message>
        <source>{file} holds no runs.</source>
        <translation>{file} 不含任何运行。</translation>
    </message>
    <message>
        <source>{file} is damaged: {cause}.</source>
        <translation>{file} 已损坏：{cause}。</translation>
    </message>
    <message>
        <source>{file}: run {number} needs an &quot;experiment&quot;, and &quot;parameters&quot; that are numbers or text.</source>
        <translation>{file}：运行 {number} 需要“experiment”，以及值为数字或文本的“parameters”。</translation>
    </message>
    <message>
        <source>Cannot start the engine, {program}: {cause}.</source>
        <translation>无法启动引擎 {program}：{cause}。</translation>
    </message>
    <message>
        <source>The engine ended unexpectedly. The next run starts a new one.</source>
        <translation>引擎意外退出。下次运行时将重新启动。</translation>
    </message>
    <message>
        <source>This size does not fit: the host ran out of memory.</source>
        <translation>此规模放不下：主机内存已耗尽。</translation>
    </message>
    <message>
        <source>Internal error: {cause}.</source>
        <translation>内部错误：{cause}。</translation>
    </message>
    <message>
        <source>--{output} would overwrite the file of --{input}.</source>
        <translation>--{output} 会覆盖 --{input} 的文件。</translation>
    </message>
    <message>
        <source>There is no experiment &quot;{id}&quot;. There are: {known}.</source>
        <translation>没有实验“{id}”。现有实验：{known}。</translation>
    </message>
    <message>
        <source>There is no card {index}. The last is card {last}.</source>
        <translation>没有显卡 {index}。最后一块是显卡 {last}。</translation>
    </message>
    <message>
        <source>This experiment needs a GPU.</source>
        <translation>此实验需要 GPU。</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>other copy</source>
        <translation>其他拷贝</translation>
    </message>
    <message>
        <source>memset</source>
        <translation>memset</translation>
    </message>
    <message>
        <source>This {own} waited for its own stream, until the {other} before it had ended.</source>
        <translation>此{own}在等待自己所在的流，直到前面的{other}结束。</translation>
    </message>
    <message>
        <source>This {own} waited for another stream, through an event or the default stream: for the {other} in stream {stream}.</source>
        <translation>此{own}经事件或默认流等待另一个流：等的是流 {stream} 中的{other}。</translation>
    </message>
    <message>
        <source>This {own} waited for a busy engine, which the {other} of stream {stream} held.</source>
        <translation>此{own}在等待引擎，该引擎正被流 {stream} 的{other}占用。</translation>
    </message>
    <message>
        <source>This {own} waited for the host, which issued it only at {issued}.</source>
        <translation>此{own}在等待主机，主机直到 {issued} 才提交它。</translation>
    </message>
    <message>
        <source>What this {own} waited for is unknown: nothing in the trace ends just before it starts.</source>
        <translation>此{own}的等待原因未知：跟踪记录中没有任何内容恰在它开始前结束。</translation>
    </message>
    <message>
        <source>Busy: upload {upload}, compute {compute}, download {download}. Idle for {idle}. Overlap hides {hidden}.</source>
        <translation>忙碌：上传 {upload}，计算 {compute}，下载 {download}。空闲 {idle}。重叠隐藏了 {hidden}。</translation>
    </message>
    <message>
        <source>Card {card}, stream {n}</source>
        <translation>显卡 {card}，流 {n}</translation>
    </message>
    <message>
        <source>Stream {n}</source>
        <translation>流 {n}</translation>
    </message>
    <message>
        <source>The data is cut into this many chunks, each with its own stream.</source>
        <translation>数据切分的段数，每段使用自己的流。</translation>
    </message>
    <message>
        <source>Issue order</source>
        <translation>提交顺序</translation>
    </message>
    <message>
        <source>Depth first issues one chunk&apos;s three steps at a time. Breadth first issues all uploads, then all kernels, then all downloads.</source>
        <translation>深度优先每次提交一段数据的三个步骤。广度优先先提交所有上传，再提交所有核函数，最后提交所有下载。</translation>
    </message>
    <message>
        <source>Depth first</source>
        <translation>深度优先</translation>
    </message>
    <message>
        <source>Breadth first</source>
        <translation>广度优先</translation>
    </message>
    <message>
        <source>A common slip in the loop that issues the work.</source>
        <translation>提交工作的循环中常见的失误。</translation>
    </message>
    <message>
        <source>Pageable memory</source>
        <translation>可分页内存</translation>
    </message>
    <message>
        <source>Sync in loop</source>
        <translation>循环内同步</translation>
    </message>
    <message>
        <source>Malloc in loop</source>
        <translation>循环内分配</translation>
    </message>
    <message>
        <source>Read too early</source>
        <translation>过早读取</translation>
    </message>
    <message>
        <source>An asynchronous copy of pageable memory holds the host until it is done, so nothing else is issued meanwhile.</source>
        <translation>可分页内存的异步拷贝会阻塞主机直到完成，期间无法提交其他工作。</translation>
    </message>
    <message>
        <source>A kernel in the legacy default stream waits for all earlier work in blocking streams, and all later work waits for it.</source>
        <translation>传统默认流中的核函数要等待各阻塞流中所有先前的工作，而所有后续工作又要等待它。</translation>
    </message>
    <message>
        <source>A device-wide synchronise holds the host until the card is idle, so each turn of the loop runs alone.</source>
        <translation>设备级同步会阻塞主机直到显卡空闲，因此每轮循环都单独运行。</translation>
    </message>
    <message>
        <source>cudaFree waits until the card is idle, as a synchronise does, and the allocation costs time too.</source>
        <translation>cudaFree 和同步一样会等到显卡空闲，而且分配本身也耗时。</translation>
    </message>
    <message>
        <source>The calls return before their work is done. Only a synchronise says that the result is there.</source>
        <translation>调用在工作完成前就已返回。只有同步之后才能确定结果已就绪。</translation>
    </message>
    <message>
        <source>Every copy pays a fixed cost before its first byte moves. Small copies are all cost, and the curve climbs until the link is the limit.</source>
        <translation>每次拷贝在传输第一个字节前都有固定开销。小拷贝几乎全是开销，曲线会一直上升，直到链路成为瓶颈。</translation>
    </message>
    <message>
        <source>The card can fetch **pinned** memory by itself. **Pageable** memory, which `malloc` gives, may be moved by the system, so the driver first copies it to a pinned buffer of its own.</source>
        <translation>显卡可以自行读取 **锁页** 内存。`malloc` 给出的 **可分页** 内存可能被系统移动，因此驱动要先把它拷贝到自己的锁页缓冲区。</translation>
    </message>
    <message>
        <source>The dotted line is the link&apos;s raw rate. Packet headers take their share: a healthy link reaches 70 to 90% of it, and less in a busy shared server.</source>
        <translation>点线是链路的原始速率。包头会占去一部分：健康的链路可达其 70% 至 90%，在繁忙的共用服务器上则更低。</translation>
    </message>
    <message>
        <source>Within the card, a copy that fits in the L2 cache can be faster than the memory.</source>
        <translation>在显卡内部，能放入 L2 缓存的拷贝可以快过显存。</translation>
    </message>
    <message>
        <source>The **Ways** sheet adds **registered** memory, which is yours and pinned afterwards, and **write-combined** memory, which the processor reads very slowly. A kernel can also fetch pinned memory itself. The two directions slow each other when they run at once.</source>
        <translation>**方式** 页还加入了 **注册** 内存（自己分配、事后锁页）和 **写合并** 内存（处理器读取极慢）。核函数也可以自行读取锁页内存。两个方向同时传输时会互相拖慢。</translation>
    </message>
    <message>
        <source>**Findings** says whether the link is healthy, and why.</source>
        <translation>**诊断** 会说明链路是否健康及其原因。</translation>
    </message>
    <message>
        <source>**Try this:** the grey line is t = latency + size / bandwidth, and its mark is the size of half speed. Are your program&apos;s copies larger than that?</source>
        <translation>**试一试：** 灰线为 t = 延迟 + 大小 / 带宽，线上的标记是达到半速时的大小。你的程序中的拷贝比它大吗？</translation>
    </message>
    <message>
        <source>Each point is a median, and its bar covers the middle half of the samples. 1&#xa0;GB/s is 10⁹ bytes a second.</source>
        <translation>每个点是中位数，误差棒覆盖中间一半的样本。1 GB/s 即每秒 10⁹ 字节。</translation>
    </message>
    <message>
        <source>A kernel of 8 blocks leaves most of a card idle. Kernels in different **streams** may share it, so k of them take little longer than one.</source>
        <translation>只有 8 个线程块的核函数会让显卡大部分闲置。不同 **流** 中的核函数可以共用显卡，因此 k 个核函数的耗时比一个多不了多少。</translation>
    </message>
    <message>
        <source>The work grows with k, and the speed-up is k · t(1) / t(k). It levels off when the multiprocessors&apos; arithmetic is busy, or when the card holds as many kernels as it can.</source>
        <translation>工作量随 k 增长，加速比为 k · t(1) / t(k)。当多处理器的运算单元占满，或显卡上的核函数达到并发上限时，加速比趋于平缓。</translation>
    </message>
    <message>
        <source>**Try this:** raise the number of streams until the timeline shows a second wave. Then make the kernels short: can the host launch them fast enough?</source>
        <translation>**试一试：** 增加流的数量，直到时间线上出现第二波。再把核函数缩短：主机启动得够快吗？</translation>
    </message>
    <message>
        <source>These are the figures that the driver and Linux give for each card. The peaks are worked out from its clocks, and no program reaches them.</source>
        <translation>这些是驱动和 Linux 给出的各显卡数值。峰值由时钟频率算出，任何程序都达不到。</translation>
    </message>
    <message>
        <source>An idle link drops to a slower generation to save power, so judge it on the **Bandwidth** page, which reads it under load.</source>
        <translation>链路空闲时会降到较慢的代际以省电，因此请以 **带宽** 页面为准，那里是在负载下读取的。</translation>
    </message>
    <message>
        <source>The map says how each two cards are joined, from the nearest way to the farthest: NVLink, a PCIe switch, one host bridge, one NUMA node, or across nodes. A virtual machine hides most of that.</source>
        <translation>拓扑图显示每两块显卡的连接方式，由近到远依次为：NVLink、PCIe 交换芯片、同一主桥、同一 NUMA 节点、跨节点。虚拟机会隐藏其中大部分信息。</translation>
    </message>
    <message>
        <source>**Try this:** run `warpscope-cli run --suite health`. It checks every card and every pair, and says what to do about each finding.</source>
        <translation>**试一试：** 运行 `warpscope-cli run --suite health`。它会检查每块显卡和每对显卡，并为每项诊断给出处理办法。</translation>
    </message>
    <message>
        <source>CUDA never throws and never prints. A mistake shows in one of three places, and only to those who look.</source>
        <translation>CUDA 从不抛出异常，也从不打印信息。错误只在以下三处之一显现，而且不查就看不到。</translation>
    </message>
    <message>
        <source>- A **call** such as `cudaMalloc` returns its error.</source>
        <translation>- `cudaMalloc` 等 **调用** 会返回错误。</translation>
    </message>
    <message>
        <source>- A **launch** returns nothing. Ask `cudaGetLastError()` straight after it: the next synchronise will not tell you.</source>
        <translation>- **启动** 不返回任何值。要紧接着调用 `cudaGetLastError()` 查询：下一次同步不会告诉你。</translation>
    </message>
    <message>
        <source>- A fault inside a kernel, such as a wild address, comes from the next **synchronise**, and spoils the process for good. None is provoked here.</source>
        <translation>- 核函数内部的故障（如非法地址）由下一次 **同步** 报出，并使进程无法恢复。这里不会触发此类故障。</translation>
    </message>
    <message>
        <source>The worst mistakes show nowhere. Only a check of the answer, or `compute-sanitizer`, finds them. The Findings sheet has each one&apos;s check and cure, and every cure was run.</source>
        <translation>最糟的错误在哪里都不显现，只有检查结果或用 `compute-sanitizer` 才能发现。“诊断”页列出了每种错误的检查方法和解决办法，每个解决办法都实际运行过。</translation>
    </message>
    <message>
        <source>**Try this:** make the length a multiple of the block. Both silent mistakes vanish, until the day the length changes.</source>
        <translation>**试一试：** 把长度设为线程块大小的倍数。两个静默错误都会消失，直到哪天长度变了。</translation>
    </message>
    <message>
        <source>A kernel is launched as a **grid** of **blocks** of threads. Each thread works out its own element: `blockIdx.x * blockDim.x + threadIdx.x`, and likewise in y and z.</source>
        <translation>核函数以 **网格** 的形式启动，网格由 **线程块** 组成。每个线程自行算出所负责的元素：`blockIdx.x * blockDim.x + threadIdx.x`，y 和 z 方向同理。</translation>
    </message>
    <message>
        <source>Blocks come whole, so the grid is rounded up, and its last threads lie past the data. They are pale here. The **guard** sends them home before they touch memory.</source>
        <translation>线程块只能整块启动，因此网格要向上取整，末尾的线程会超出数据范围，这里以浅色显示。 **边界检查** 让它们在访问内存之前退出。</translation>
    </message>
    <message>
        <source>The card cuts a block into **warps** of 32 threads that move in step, and gives each block to one **multiprocessor**, in no promised order. **Occupancy** is the share of a multiprocessor&apos;s places for threads that a block size can fill.</source>
        <translation>显卡把线程块切分为 **线程束** ，每束 32 个线程步调一致地执行，并把每个线程块交给一个 **多处理器** ，顺序不作保证。 **占用率** 是某一线程块大小能填满多处理器线程槽位的比例。</translation>
    </message>
    <message>
        <source>**Try this:** click a cell to see its index worked out. Then colour by warp, and make the block 12 wide.</source>
        <translation>**试一试：** 点击一个单元格，查看其索引的计算过程。然后按线程束着色，并把线程块宽度设为 12。</translation>
    </message>
    <message>
        <source>A launch returns at once, and the kernel runs while the host goes on. CPU work that stands **after the launch and before the wait** is hidden behind the kernel; the same work **before the launch** adds to it.</source>
        <translation>启动会立即返回，核函数运行的同时主机继续执行。位于 **启动之后、等待之前** 的 CPU 工作会被核函数隐藏；同样的工作放在 **启动之前** 则会增加总耗时。</translation>
    </message>
    <message>
        <source>The gain is greatest, twofold, when the two take equally long. If either is much the longer, there is little to hide.</source>
        <translation>两者耗时相等时收益最大，可达两倍。若一方远长于另一方，可隐藏的就很少。</translation>
    </message>
    <message>
        <source>**Try this:** drag the ratio to where the curve peaks, and compare the lengths of the two bars on the timeline.</source>
        <translation>**试一试：** 把比例拖到曲线的峰值处，比较时间线上两个条形的长度。</translation>
    </message>
    <message>
        <source>The best kernel is often one that you do not write. **Thrust** has scans, sorts and sums, **cuBLAS** has products of matrices, **cuSOLVER** has factorisations and eigenvalues, and **cuRAND** has random numbers.</source>
        <translation>最好的核函数往往不用自己写。 **Thrust** 提供扫描、排序和求和， **cuBLAS** 提供矩阵乘积， **cuSOLVER** 提供矩阵分解和特征值， **cuRAND** 提供随机数。</translation>
    </message>
    <message>
        <source>Each first solves a problem small enough to check by hand. cuBLAS and cuSOLVER store a matrix column by column, as Fortran does.</source>
        <translation>每个库先求解一个小到可以手算验证的问题。cuBLAS 和 cuSOLVER 与 Fortran 一样按列存储矩阵。</translation>
    </message>
    <message>
        <source>Every call has a fixed cost, so each curve rises before it levels off. Small problems belong on the CPU, or in a batch.</source>
        <translation>每次调用都有固定开销，因此每条曲线都是先上升再趋平。小问题应交给 CPU，或批量处理。</translation>
    </message>
    <message>
        <source>**Try this:** take 1,000 samples, and then a million. A hundred times the numbers make a histogram only ten times as smooth.</source>
        <translation>**试一试：** 先取 1,000 个样本，再取一百万个。样本多一百倍，直方图只平滑十倍。</translation>
    </message>
    <message>
        <source>Each step finds the force on every atom from those within 10 Å, and moves it for 5 fs. A thermostat first holds the temperature. Then it lets go, and the total energy must stay level.</source>
        <translation>每一步先算出每个原子受 10 Å 以内原子的作用力，再让它运动 5 fs。起初由恒温器维持温度，随后撤去恒温器，总能量应保持不变。</translation>
    </message>
    <message>
        <source>Forces are nearly all of the CPU&apos;s time. Moving only them to the card helps, until the copies and the CPU&apos;s share take over: that is **Amdahl&apos;s law**. The rest of the gain comes from keeping the atoms there.</source>
        <translation>CPU 的时间几乎全花在力的计算上。只把这部分移到显卡上就有收益，直到拷贝和留在 CPU 上的部分成为主导：这就是 **阿姆达尔定律** 。其余收益来自让原子常驻显卡。</translation>
    </message>
    <message>
        <source>An atom looks only at its **list** of those within 11 Å. When any has moved half an ångström, all lists are rebuilt from cells, so no pair is ever missed.</source>
        <translation>每个原子只查看自己的 **列表** ，其中是 11 Å 以内的原子。一旦有原子移动了半埃，就按元胞重建所有列表，因此不会漏掉任何原子对。</translation>
    </message>
    <message>
        <source>The radial distribution counts atoms by their distance. A crystal has sharp shells, and a liquid has ripples.</source>
        <translation>径向分布按距离统计原子数。晶体呈现尖锐的壳层，液体则呈现波纹。</translation>
    </message>
    <message>
        <source>**Try this:** heat it to 500 K. The box cannot grow, so it melts far above argon&apos;s usual 84 K.</source>
        <translation>**试一试：** 加热到 500 K。盒子无法膨胀，因此熔点远高于氩通常的 84 K。</translation>
    </message>
    <message>
        <source>The CPU tests each pair once and appends to both lists. On the card, two threads may then append to the same list at once. An **atomic** addition gives each its own slot, in an order that changes from run to run, so the lists are compared as sets.</source>
        <translation>CPU 对每对点只检测一次，并追加到双方的列表。在显卡上，两个线程就可能同时向同一列表追加。 **原子** 加法让每个线程得到自己的位置，但顺序每次运行都不同，因此列表按集合比较。</translation>
    </message>
    <message>
        <source>The other cure is to share nothing: each thread tests every point, and writes only its own list. That is twice the tests, and often no slower.</source>
        <translation>另一个办法是什么都不共享：每个线程检测所有点，只写自己的列表。检测次数翻倍，却往往并不更慢。</translation>
    </message>
    <message>
        <source>Both grow with the square of the count. A **cell list** sorts the points into boxes as wide as the cut-off, and tests only the boxes around. The better algorithm beats the better hardware.</source>
        <translation>两者的开销都随点数的平方增长。 **元胞列表** 把点分入边长等于截断半径的格子，只检测周围的格子。更好的算法胜过更好的硬件。</translation>
    </message>
    <message>
        <source>**Try this:** zoom in on a corner. Raise the cut-off to 2.5 to take in the second neighbours. Then open a file of your own points.</source>
        <translation>**试一试：** 放大一个角落。把截断半径增大到 2.5，以纳入次近邻。然后打开你自己的点文件。</translation>
    </message>
    <message>
        <source>Cut A and B into tiles and give each tile one number, its **norm**. Two tiles can add no more to C than the product of their norms. If that is τ or less, SpAMM skips them.</source>
        <translation>把 A 和 B 切成分块，每个分块用一个数表示，即其 **范数** 。两个分块对 C 的贡献不会超过其范数的乘积。若该乘积不超过 τ，SpAMM 就跳过它们。</translation>
    </message>
    <message>
        <source>The first two maps show the norms. Tiles that no kept product uses are dimmed, and empty ones are blank. The third shows how many products each tile of C keeps.</source>
        <translation>前两张图显示范数。未被任何保留乘积用到的分块会变暗，空分块留白。第三张图显示 C 的每个分块保留了多少个乘积。</translation>
    </message>
    <message>
        <source>**Try this:** drag τ to the left until the error stops falling. What is left is rounding, which the bound does not count.</source>
        <translation>**试一试：** 向左拖动 τ，直到误差不再下降。剩下的是舍入误差，误差界不包含它。</translation>
    </message>
    <message>
        <source>Click a tile of C to outline the tiles of A and B that it uses. Zoom into a tile to see its entries.</source>
        <translation>点击 C 的一个分块，可框出它用到的 A 和 B 的分块。放大分块可查看其元素。</translation>
    </message>
    <message>
        <source>Open your own matrix, and set the error that you can accept. The **Error** sheet tells skipping from rounding, and **Tiles** compares the choices behind the advice on top.</source>
        <translation>打开你自己的矩阵，并设定可接受的误差。 **误差** 页区分跳过误差与舍入误差， **分块** 页则比较顶部建议所依据的各种选择。</translation>
    </message>
    <message>
        <source>Order matters. Choose the cluster: in random order every tile has a large entry, and nothing can be skipped until it is reordered.</source>
        <translation>顺序很重要。选择团簇试试：随机顺序下每个分块都含有大元素，不重排就什么也跳不过。</translation>
    </message>
    <message>
        <source>The **Speed** sheet shows what skipping gains. On a card it also climbs a ladder of kernels, from one thread for each element to tensor cores; the Source tab has each rung.</source>
        <translation>**速度** 页显示跳过带来的收益。在显卡上，它还会逐级运行一系列核函数，从每个元素一个线程直到张量核心；每一级的代码见“源码”标签页。</translation>
    </message>
    <message>
        <source>Skipping pays when entries fall away quickly from the diagonal. The algebraic matrix decays too slowly: it gains speed only at a huge error.</source>
        <translation>元素随着远离对角线而迅速衰减时，跳过才划算。代数衰减矩阵衰减得太慢：只有付出巨大误差才能提速。</translation>
    </message>
    <message>
        <source>A **stream** runs its work in order. Work in different streams may run at once, if each piece finds a free engine: one uploads, one computes and one downloads.</source>
        <translation>**流** 按顺序执行其中的工作。不同流中的工作只要各自有空闲的引擎，就可以同时运行：一个引擎上传，一个计算，一个下载。</translation>
    </message>
    <message>
        <source>Cut the data into chunks, give each a stream, and one chunk uploads while another downloads. Click a span to learn what it waited for. The thin bars under the spans are the model&apos;s prediction, made from runs in one stream.</source>
        <translation>把数据切成多段，每段一个流，就能在一段上传的同时下载另一段。点击一个区间可查看它在等什么。区间下方的细条是模型根据单流运行作出的预测。</translation>
    </message>
    <message>
        <source>The two directions slow each other when they share the link, so the time levels off above that of one copy.</source>
        <translation>两个方向共用链路时会互相拖慢，因此耗时最终会稳定在高于单次拷贝的水平。</translation>
    </message>
    <message>
        <source>**Try this:** raise the kernel&apos;s work until it takes as long as a copy. Then switch on each mistake, and find its lines in the Source tab.</source>
        <translation>**试一试：** 增加核函数的工作量，直到其耗时与一次拷贝相当。然后逐个开启各种错误，并在“源码”标签页中找到对应的代码行。</translation>
    </message>
    <message>
        <source>**Depth first** issues each chunk&apos;s three steps together; **breadth first** issues all uploads first. On a card with one copy engine the order decides whether anything overlaps. A **graph** issues everything with one call, which pays when the chunks are small.</source>
        <translation>**深度优先** 把每段的三个步骤一起提交； **广度优先** 先提交所有上传。在只有一个拷贝引擎的显卡上，顺序决定了能否重叠。 **图** 用一次调用提交全部工作，在各段较小时很划算。</translation>
    </message>
    <message>
        <source>Nothing here is measured. Each **engine** serves its queue in the order of issue, and an operation starts when its engine is free and its stream has reached it.</source>
        <translation>这里没有任何实测数据。每个 **引擎** 按提交顺序处理自己的队列；当引擎空闲且所在的流已执行到某个操作时，该操作才开始。</translation>
    </message>
    <message>
        <source>With **two copy engines**, uploads and downloads have a queue each. With **one**, they share it, and an operation that must wait blocks all that stand behind it.</source>
        <translation>有 **两个拷贝引擎** 时，上传和下载各有一个队列。只有 **一个** 时，两者共用队列，一个必须等待的操作会阻塞排在它后面的所有操作。</translation>
    </message>
    <message>
        <source>**Try this:** choose one copy engine, and switch between the two orders. Then add overhead: why does the curve turn upwards?</source>
        <translation>**试一试：** 选择一个拷贝引擎，在两种顺序之间切换。然后加入开销：曲线为什么转而上升？</translation>
    </message>
    <message>
        <source>With **peer access**, one card reads and writes another&apos;s memory directly, over PCIe or NVLink. Without it, the driver **stages** each copy through the host&apos;s memory. GeForce cards have no peer access, and that is normal.</source>
        <translation>有了 **对等访问** ，一块显卡可经 PCIe 或 NVLink 直接读写另一块的显存。否则，驱动会让每次拷贝经主机内存 **中转** 。GeForce 显卡没有对等访问，这属正常现象。</translation>
    </message>
    <message>
        <source>Under **unified addressing** every pointer says where it lives, so `cudaMemcpyDefault` finds the direction itself, and a kernel can be handed a pointer to the host or to a peer.</source>
        <translation>在 **统一寻址** 下，每个指针都能表明自己的位置，因此 `cudaMemcpyDefault` 能自行判断方向，也可以把指向主机或对等显卡的指针传给核函数。</translation>
    </message>
    <message>
        <source>A machine can report peer access and then lose the data, or hang. So copies, kernel reads and kernel writes are each checked, and every pair runs in a process that can be killed. Wrong data never gets a speed.</source>
        <translation>有的机器报告支持对等访问，却会丢数据或挂起。因此拷贝、核函数读取和核函数写入都会分别检查，且每对显卡都在可终止的进程中运行。数据有误时绝不给出速度。</translation>
    </message>
    <message>
        <source>**Try this:** click a cell for that pair&apos;s curve. With one card, compare a kernel that reads the host&apos;s memory with one that reads its own, and then look at the four real cards.</source>
        <translation>**试一试：** 点击一个单元格，查看该显卡对的曲线。只有一块显卡时，可比较读取主机内存与读取自身显存的核函数，然后看看四块真实显卡的结果。</translation>
    </message>
    <message>
        <source>A quantum chemist needs the **density matrix** P, which projects on to the lowest states of a Hamiltonian H. Diagonalising H costs n³. This is the problem that SpAMM was invented for.</source>
        <translation>量子化学需要 **密度矩阵** P，它是到哈密顿量 H 最低若干态上的投影。对角化 H 的开销为 n³。SpAMM 正是为这个问题而发明的。</translation>
    </message>
    <message>
        <source>**SP2** turns H round and scales it, so that its eigenvalues lie between 0 and 1. It then replaces X by X², which pushes them down, or by 2X − X², which pushes them up: whichever brings the trace nearer to the number of occupied orbitals. In the end each is 0 or 1, and X² = X.</source>
        <translation>**SP2** 先将 H 反转并缩放，使其特征值介于 0 和 1 之间。然后用 X²（压低特征值）或 2X − X²（抬高特征值）替换 X：哪个使迹更接近占据轨道数就用哪个。最终每个特征值都是 0 或 1，且 X² = X。</translation>
    </message>
    <message>
        <source>The norm map fills in as X is squared. Where there is a gap, its entries decay with distance, τ cuts off their tail, and the work grows only as n.</source>
        <translation>随着 X 不断平方，范数图逐渐填满。存在能隙时，元素随距离衰减，τ 截去其尾部，工作量仅随 n 线性增长。</translation>
    </message>
    <message>
        <source>**Try this:** drag the marker on a curve to step through the iterations. Then close the gap, and watch the band spread.</source>
        <translation>**试一试：** 拖动曲线上的标记，逐步查看各次迭代。然后闭合能隙，观察带状区域变宽。</translation>
    </message>
    <message>
        <source>The error falls quadratically until it meets the floor that τ or rounding sets, and the run stops there. The **Accuracy** sheet compares other thresholds with the diagonalised answer.</source>
        <translation>误差以二次收敛的速度下降，直到触及由 τ 或舍入决定的下限，运行随即停止。 **精度** 页将其他阈值的结果与对角化的结果作比较。</translation>
    </message>
    <message>
        <source>Every element is 1.23. A loop that adds them one by one in a float **sticks** at 2²⁵: from there floats are 4 apart, and adding 1.23 rounds to nothing.</source>
        <translation>每个元素都是 1.23。用单精度逐个累加的循环会 **停滞** 在 2²⁵：从这里起相邻单精度数相差 4，加上的 1.23 会被完全舍去。</translation>
    </message>
    <message>
        <source>A **tree** adds numbers of like size, so it is both parallel and more exact. But rungs 1 to 7 then add the blocks&apos; sums one by one, and lose digits there.</source>
        <translation>**树形** 归约把大小相近的数相加，因此既能并行又更精确。但第 1 至 7 级随后会逐个累加各线程块的和，在这一步损失有效数字。</translation>
    </message>
    <message>
        <source>Kernel time and the whole call differ. Rungs 1 to 3 download every block&apos;s sum, and up to rung 8 each call allocates. Those steps, and not the kernels, make most of the gain from 3 to 4 and from 8 to 9.</source>
        <translation>核函数耗时不等于整个调用的耗时。第 1 至 3 级要下载每个线程块的和，而直到第 8 级，每次调用都要分配内存。从第 3 级到第 4 级、从第 8 级到第 9 级的收益主要来自这些步骤，而非核函数。</translation>
    </message>
    <message>
        <source>Each way is first checked on whole numbers, whose sum is exact in any order.</source>
        <translation>每种方式都先用整数检查，整数之和在任何顺序下都是精确的。</translation>
    </message>
    <message>
        <source>**Try this:** change the block size, and watch the wrong digits change. Then switch to double.</source>
        <translation>**试一试：** 改变线程块大小，观察出错的数位如何变化。然后切换到双精度。</translation>
    </message>
    <message>
        <source>A kernel&apos;s **intensity** is how many operations it does for each byte that it moves. With few, it waits for the memory, and its speed rises along the slope. With many, it meets the flat **roof** of the arithmetic. The **ridge** is where the two meet.</source>
        <translation>核函数的 **计算强度** 是每传输一个字节所做的运算次数。强度低时，它在等待内存，速度沿斜线上升；强度高时，则触及算力的水平 **屋顶** 。两者的交点就是 **脊点** 。</translation>
    </message>
    <message>
        <source>Every roof here is measured, without tensor cores. A kernel far below its roof waits for something else, such as barriers or too few threads. The transposes do no arithmetic, so they have no place here.</source>
        <translation>这里的每条屋顶都是实测的，未使用张量核心。远低于屋顶的核函数另有瓶颈，例如同步屏障或线程太少。转置不做运算，因此不在图中。</translation>
    </message>
    <message>
        <source>The Size sheet has the book&apos;s problem: count up until the square root is 100. It touches almost no memory, but needs enough threads to fill the card.</source>
        <translation>“大小”页是原书中的问题：不断递增，直到平方根为 100。它几乎不访问内存，但需要足够多的线程才能占满显卡。</translation>
    </message>
    <message>
        <source>**Try this:** drag the blue marker to the right. The extra arithmetic is free until the ridge.</source>
        <translation>**试一试：** 向右拖动蓝色标记。在到达脊点之前，增加的运算不花额外时间。</translation>
    </message>
    <message>
        <source>Each host thread takes a slice of the data and a card, in turn. It uploads its slice, adds a constant and downloads it, in a stream of its own.</source>
        <translation>每个主机线程依次分到一片数据和一块显卡，在自己的流中上传这片数据、加上一个常数，再下载回来。</translation>
    </message>
    <message>
        <source>Threads do not make a link faster. They help because one thread&apos;s upload can run while another&apos;s download does, and because each card has a link of its own.</source>
        <translation>多线程不会让链路变快。它有用，是因为一个线程的上传可与另一个线程的下载同时进行，而且每块显卡都有自己的链路。</translation>
    </message>
    <message>
        <source>Three mistakes give the right answer, slowly. **Joining** each thread as it starts runs them one by one. The **legacy default stream** is one queue for all threads of a card. And `cudaFree` **inside the work** waits for everything on the card.</source>
        <translation>有三种错误不影响结果，却会拖慢速度。每个线程一启动就 **join** ，会使它们逐个运行。 **传统默认流** 是一块显卡上所有线程共用的一个队列。而在 **工作过程中** 调用 `cudaFree`，会等待显卡上的全部工作。</translation>
    </message>
    <message>
        <source>**Try this:** switch each mistake on, and watch the uploads and downloads stop overlapping. Then make the data small, and see more threads cost more than they gain.</source>
        <translation>**试一试：** 逐个开启各种错误，观察上传和下载不再重叠。然后把数据调小，看看增加线程如何得不偿失。</translation>
    </message>
    <message>
        <source>A warp&apos;s 32 loads are served together, in **sectors** of 32 bytes. Along a row of floats that takes 4 sectors. Down a column it takes 32, and most of each is wasted. The first kind of access is called **coalesced**.</source>
        <translation>一个线程束的 32 次加载以 32 字节的 **扇区** 为单位一并处理。沿单精度数的一行读取需要 4 个扇区；沿一列则需要 32 个，且每个扇区大部分被浪费。前一种访问称为 **合并访问** 。</translation>
    </message>
    <message>
        <source>A transpose must go down columns on one side. Strided reads hurt less than strided writes, as the cache keeps the rest of a sector for the next warp.</source>
        <translation>转置总有一侧必须沿列访问。跨步读取的代价小于跨步写入，因为缓存会把扇区的其余部分留给下一个线程束。</translation>
    </message>
    <message>
        <source>A **tile** in shared memory turns the data round, so that both sides go along rows. But shared memory has 32 **banks**, and a column of a 32 × 32 tile lies in just one. One spare column spreads it over all.</source>
        <translation>共享内存中的 **分块** 可以翻转数据，使两侧都沿行访问。但共享内存有 32 个 **存储体** ，而 32 × 32 分块的一列全落在同一个里。多加一列填充，就能把它分散到所有存储体。</translation>
    </message>
    <message>
        <source>With one number for each thread, even the copy keeps too few bytes in flight. Ours loads eight before it waits.</source>
        <translation>每个线程只处理一个数时，即使是单纯拷贝，在途的字节也太少。我们的核函数先加载八个数再等待。</translation>
    </message>
    <message>
        <source>**Try this:** predict the order of the bars, then look at the One warp sheet. Does the order hold in double?</source>
        <translation>**试一试：** 先预测各条形的排序，再查看“单个线程束”页。换成双精度后排序还一样吗？</translation>
    </message>
    <message>
        <source>`cudaMallocManaged` gives one pointer that both the CPU and the card may use. It has no pages until the **first touch**, and a page moves to whoever touches it next. The program is shorter, but each move starts as a page fault.</source>
        <translation>`cudaMallocManaged` 返回一个 CPU 和显卡都能使用的指针。在 **首次访问** 之前它没有任何页面，之后谁访问某个页面，该页面就迁移到谁那里。程序更短了，但每次迁移都始于一次缺页。</translation>
    </message>
    <message>
        <source>A **prefetch** moves pages in bulk, before they are needed. **Advice** tells the driver how they will be used: read-mostly pages are copied to the card, and stay valid on both sides until someone writes.</source>
        <translation>**预取** 在需要之前批量迁移页面。 **提示** 告诉驱动页面将如何使用：以读为主的页面会被拷贝到显卡，并在两端保持有效，直到有一方写入。</translation>
    </message>
    <message>
        <source>Managed memory may be larger than the card&apos;s. This **oversubscription** evicts pages to the host, so it is off unless you ask for it.</source>
        <translation>托管内存可以大于显存。这种 **超额分配** 会把页面逐出到主机，因此默认关闭，需手动开启。</translation>
    </message>
    <message>
        <source>This experiment follows CUDA&apos;s documentation, and has not yet been run on hardware. Do not run it on a card that others depend on.</source>
        <translation>此实验依照 CUDA 文档编写，尚未在硬件上运行过。请勿在他人依赖的显卡上运行。</translation>
    </message>
    <message>
        <source>**Try this:** on your own card, compare the three managed ways with explicit copies. How much of the loss does a prefetch win back?</source>
        <translation>**试一试：** 在你自己的显卡上，将三种托管方式与显式拷贝作比较。预取能挽回多少损失？</translation>
    </message>
    <message>
        <source>Adding two vectors moves three numbers for one addition, so its speed is the memory&apos;s. The card&apos;s memory is far quicker than the CPU&apos;s, but two things stand in the way. A launch takes microseconds, in which the CPU has finished a short vector. And the link to the card is slower than either memory.</source>
        <translation>两个向量相加时，每做一次加法要传输三个数，因此速度取决于内存。显存远快于 CPU 的内存，但有两个障碍：一次启动要花几微秒，这段时间 CPU 已能算完一个短向量；而且通往显卡的链路比两种内存都慢。</translation>
    </message>
    <message>
        <source>So a GPU pays only if the data **stays** there for many kernels.</source>
        <translation>因此，只有数据 **留在** 显卡上供许多核函数使用，GPU 才划算。</translation>
    </message>
    <message>
        <source>The Memory sheet keeps one operand in allocated, static and constant memory. Constant memory is quick only when a whole warp reads the same address.</source>
        <translation>“内存”页把一个操作数分别放在动态分配的内存、静态内存和常量内存中。只有整个线程束读取同一地址时，常量内存才快。</translation>
    </message>
    <message>
        <source>**Try this:** find the length from which the kernel beats the CPU. Is there one from which it wins with its copies?</source>
        <translation>**试一试：** 找出核函数从多大长度起胜过 CPU。计入拷贝后，还有能胜出的长度吗？</translation>
    </message>
    <message>
        <source>--fail-over takes a percentage, such as 5%, not &quot;{text}&quot;.</source>
        <translation>--fail-over 需要一个百分比，例如 5%，而不是“{text}”。</translation>
    </message>
    <message>
        <source>{one} and {other} have no experiment in common.</source>
        <translation>{one} 和 {other} 没有共同的实验。</translation>
    </message>
    <message>
        <source>Name a command: list, devices, run, compare or convert. See warpscope-cli --help.</source>
        <translation>请指定命令：list、devices、run、compare 或 convert。参见 warpscope-cli --help。</translation>
    </message>
    <message>
        <source>our sketch</source>
        <translation>我们的草图</translation>
    </message>
    <message>
        <source>Name a result file and -o OUT. See warpscope {command} --help.</source>
        <translation>请指定结果文件和 -o OUT。参见 warpscope {command} --help。</translation>
    </message>
    <message>
        <source>{file} must end in .html.</source>
        <translation>{file} 必须以 .html 结尾。</translation>
    </message>
    <message>
        <source>Name one lesson and -o OUT. See warpscope lesson --help.</source>
        <translation>请指定一节课程和 -o OUT。参见 warpscope lesson --help。</translation>
    </message>
    <message>
        <source>--dpi takes a number from {low} to {high}.</source>
        <translation>--dpi 需要一个 {low} 到 {high} 之间的数。</translation>
    </message>
    <message>
        <source>A CSV file holds one chart. Export them one by one.</source>
        <translation>一个 CSV 文件只能容纳一张图表。请逐张导出。</translation>
    </message>
    <message>
        <source>A logarithmic scale needs limits above zero.</source>
        <translation>对数刻度的上下限必须大于零。</translation>
    </message>
    <message>
        <source>A range from {low} to {high} shows nothing.</source>
        <translation>从 {low} 到 {high} 的范围内没有任何内容。</translation>
    </message>
    <message>
        <source>The first {shown} of {count} rows. A taller figure shows more.</source>
        <translation>共 {count} 行，这里是前 {shown} 行。加高插图可显示更多。</translation>
    </message>
    <message>
        <source>A figure holds from 1 to {most} charts.</source>
        <translation>一幅插图可容纳 1 到 {most} 张图表。</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>处理器</translation>
    </message>
    <message>
        <source>Host threads</source>
        <translation>主机线程</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>The machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>middle half: {low} to {high}</source>
        <translation>中间一半：{low} 到 {high}</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Each variant is warmed up, checked against a reference, and then sampled in turn with the others until its median is steady. Times are medians, and whiskers span the middle half of the samples. GB/s is 10⁹ bytes a second.</source>
        <translation>每个变体先预热，再与参考结果核对，然后与其他变体轮流采样，直到中位数稳定。时间取中位数，误差线覆盖中间一半的样本。GB/s 指每秒 10⁹ 字节。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Warpscope report</source>
        <translation>Warpscope 报告</translation>
    </message>
    <message>
        <source>To repeat it</source>
        <translation>复现命令</translation>
    </message>
    <message>
        <source>Erase the sketch</source>
        <translation>擦除草图</translation>
    </message>
    <message>
        <source>The thick pink line is our sketch.</source>
        <translation>粉色粗线是我们的草图。</translation>
    </message>
    <message>
        <source>Predict first, or go on again to skip it.</source>
        <translation>请先预测；再按一次可跳过。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>{file}, line {line}</source>
        <translation>{file} 第 {line} 行</translation>
    </message>
    <message>
        <source>{file} must end in .html or .json.</source>
        <translation>{file} 必须以 .html 或 .json 结尾。</translation>
    </message>
    <message>
        <source>Nothing was recorded with these settings, so this needs a GPU.</source>
        <translation>没有这些设置下的录制，因此需要 GPU。</translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <translation>{file}：{cause}</translation>
    </message>
    <message>
        <source>&quot;{text}&quot; is not a number.</source>
        <translation>“{text}”不是数字。</translation>
    </message>
    <message>
        <source>Give from 2 to {most} values, with commas between them.</source>
        <translation>请给出 2 到 {most} 个值，用逗号分隔。</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>--language takes en or zh, not &quot;{text}&quot;.</source>
        <translation>--language 只接受 en 或 zh，而不是“{text}”。</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>differs; noise unknown</source>
        <translation>不同；噪声未知</translation>
    </message>
    <message>
        <source>within the noise</source>
        <translation>在噪声范围内</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>不同</translation>
    </message>
    <message>
        <source>slower</source>
        <translation>更慢</translation>
    </message>
    <message>
        <source>faster</source>
        <translation>更快</translation>
    </message>
    <message>
        <source>The history cannot be used: {cause}.</source>
        <translation>无法使用历史记录：{cause}。</translation>
    </message>
    <message>
        <source>The history was written by a newer Warpscope.</source>
        <translation>历史记录由更新版本的 Warpscope 写入。</translation>
    </message>
    <message>
        <source>That run is no longer in the history.</source>
        <translation>该次运行已不在历史记录中。</translation>
    </message>
    <message>
        <source>Ratios</source>
        <translation>比值</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Each figure, over that of {name}</source>
        <translation>各项指标与 {name} 之比</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>From {first} to {last}, {real} of {sampled} sampled figures differ by more than the noise. What changed: {differing}.</source>
        <translation>从 {first} 到 {last}，{sampled} 项采样指标中有 {real} 项的差异大于噪声。变化之处：{differing}。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Parameters that differ</source>
        <translation>不同的参数</translation>
    </message>
    <message>
        <source>Choose from 2 to {most} runs to compare.</source>
        <translation>请选择 2 到 {most} 次运行进行比较。</translation>
    </message>
    <message>
        <source>Only runs of one experiment can be compared, and these are {one} and {other}.</source>
        <translation>只能比较同一实验的运行，而这些是 {one} 和 {other}。</translation>
    </message>
    <message>
        <source>A sweep needs finished runs with at least two values of a number.</source>
        <translation>扫描需要已完成的运行，且某个数值参数至少有两个取值。</translation>
    </message>
    <message>
        <source>These runs have no metric &quot;{id}&quot;. They have: {known}.</source>
        <translation>这些运行没有指标“{id}”。它们有：{known}。</translation>
    </message>
    <message>
        <source>{figure} against {parameter}</source>
        <translation>{figure}随{parameter}的变化</translation>
    </message>
    <message>
        <source>There is no experiment &quot;{id}&quot;. warpscope-cli list names them.</source>
        <translation>没有实验“{id}”。warpscope-cli list 会列出全部实验。</translation>
    </message>
    <message>
        <source>Only its own page can start {id}.</source>
        <translation>{id} 只能从它自己的页面启动。</translation>
    </message>
    <message>
        <source>A lesson cannot write files, so it cannot set --{name}.</source>
        <translation>课程不能写文件，因此不能设置 --{name}。</translation>
    </message>
    <message>
        <source>A lesson can read only files that lie beside it, by their bare names.</source>
        <translation>课程只能按文件名读取同一文件夹中的文件。</translation>
    </message>
    <message>
        <source>A step&apos;s controls may have at most {most} combinations of values.</source>
        <translation>一个步骤的控件最多有 {most} 种取值组合。</translation>
    </message>
    <message>
        <source>This block needs a line such as &quot;experiment: overlap&quot;.</source>
        <translation>这个代码块需要一行形如“experiment: overlap”的内容。</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; is given twice in this block.</source>
        <translation>“{key}”在这个代码块中出现了两次。</translation>
    </message>
    <message>
        <source>A step shows at most {most} charts.</source>
        <translation>一个步骤最多显示 {most} 张图表。</translation>
    </message>
    <message>
        <source>The only device that a step can ask for is &quot;recording&quot;.</source>
        <translation>步骤能指定的设备只有“recording”。</translation>
    </message>
    <message>
        <source>There is no lesson or file &quot;{name}&quot;. The built-in lessons are: {known}.</source>
        <translation>没有名为“{name}”的课程或文件。内置课程有：{known}。</translation>
    </message>
    <message>
        <source>This lesson has no experiment to record.</source>
        <translation>这节课程没有可录制的实验。</translation>
    </message>
    <message>
        <source>{file}, line {line}: {cause}</source>
        <translation>{file} 第 {line} 行：{cause}</translation>
    </message>
    <message>
        <source>This block is never closed by ```.</source>
        <translation>这个代码块没有用 ``` 结束。</translation>
    </message>
    <message>
        <source>A lesson needs a step, which begins with &quot;## &quot; and its title.</source>
        <translation>课程至少需要一个步骤，步骤以“## ”加标题开头。</translation>
    </message>
    <message>
        <source>A lesson cannot show pictures, as it fetches nothing.</source>
        <translation>课程不获取任何外部内容，因此不能显示图片。</translation>
    </message>
    <message>
        <source>This lesson needs a newer Warpscope.</source>
        <translation>这节课程需要更新版本的 Warpscope。</translation>
    </message>
    <message>
        <source>A lesson has one title. A step begins with &quot;## &quot;.</source>
        <translation>课程只有一个标题。步骤以“## ”开头。</translation>
    </message>
    <message>
        <source>A lesson has at most {most} steps.</source>
        <translation>一节课程最多有 {most} 个步骤。</translation>
    </message>
    <message>
        <source>A step has one question.</source>
        <translation>一个步骤只能有一个问题。</translation>
    </message>
    <message>
        <source>An answer needs a question above it, which begins with &quot;### &quot;.</source>
        <translation>答案上方需要有一个以“### ”开头的问题。</translation>
    </message>
    <message>
        <source>A question has at most {most} answers.</source>
        <translation>一个问题最多有 {most} 个答案。</translation>
    </message>
    <message>
        <source>Only one answer can be marked [x].</source>
        <translation>只能有一个答案标为 [x]。</translation>
    </message>
    <message>
        <source>A step has one experiment.</source>
        <translation>一个步骤只能有一个实验。</translation>
    </message>
    <message>
        <source>A line of this block is &quot;name: value&quot;.</source>
        <translation>这个代码块的每一行都应是“名称: 值”。</translation>
    </message>
    <message>
        <source>A figure needs an experiment in its step.</source>
        <translation>引用数值的步骤中必须有实验。</translation>
    </message>
    <message>
        <source>A question needs answers, or an experiment whose chart the class can sketch.</source>
        <translation>问题需要答案，或者需要一个可供全班画草图的实验图表。</translation>
    </message>
    <message>
        <source>The run has no chart &quot;{id}&quot;. It has: {known}.</source>
        <translation>这次运行没有图表“{id}”。它有：{known}。</translation>
    </message>
    <message>
        <source>The run has no figure &quot;{id}&quot;. It has: {known}.</source>
        <translation>这次运行没有数值“{id}”。它有：{known}。</translation>
    </message>
    <message>
        <source>{file} holds results, and no lesson.</source>
        <translation>{file} 中只有结果，没有课程。</translation>
    </message>
    <message>
        <source>&quot;{key}&quot; must be {fit}.</source>
        <translation>“{key}”必须是{fit}。</translation>
    </message>
    <message>
        <source>[low, high], each a number or null, with low below high</source>
        <translation> [下限, 上限]，各为数字或 null，且下限小于上限</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation> true 或 false</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>a number from {low} to {high}</source>
        <translation> {low} 到 {high} 之间的数</translation>
    </message>
    <message>
        <source>--size takes 40 to 1000 millimetres, as in 85x60mm, or 160 to 16000 pixels, as in 1600x900, not &quot;{text}&quot;.</source>
        <translation>--size 接受 40 到 1000 毫米（如 85x60mm）或 160 到 16000 像素（如 1600x900），而不是“{text}”。</translation>
    </message>
    <message>
        <source>Ratio: {figure}</source>
        <translation>比值：{figure}</translation>
    </message>
    <message>
        <source>slow</source>
        <translation>偏慢</translation>
    </message>
    <message>
        <source>usual</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Speeds</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Speeds {n}</source>
        <translation>速度 {n}</translation>
    </message>
    <message>
        <source>The slowest {shown} of {count}.</source>
        <translation>{count} 台中最慢的 {shown} 台。</translation>
    </message>
    <message>
        <source>{id} was not finished.</source>
        <translation>{id} 没有完成。</translation>
    </message>
    <message>
        <source>Open that machine&apos;s file.</source>
        <translation>请打开那台机器的文件。</translation>
    </message>
    <message>
        <source>The fleet</source>
        <translation>机群</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>These {count} machines have no speed in common to compare.</source>
        <translation>这 {count} 台机器没有可供比较的共同速度指标。</translation>
    </message>
    <message>
        <source>Among {count} machines, none is slow for its model of card.</source>
        <translation>在 {count} 台机器中，没有一台比同型号显卡明显偏慢。</translation>
    </message>
    <message>
        <source>{who} is slow: {figure}.</source>
        <translation>{who} 偏慢：{figure}。</translation>
    </message>
    <message>
        <source>It has {value}, where {usual} is usual for that model here.</source>
        <translation>它的数值是 {value}，而这里同型号的通常数值是 {usual}。</translation>
    </message>
    <message>
        <source>Run it again while that machine is idle, and read the findings in its own file.</source>
        <translation>请在那台机器空闲时再运行一次，并查看它自己文件中的诊断。</translation>
    </message>
    <message>
        <source>Among {count} machines, {who} is the slowest: {value}, which is {share} of the usual speed.</source>
        <translation>在 {count} 台机器中，{who} 最慢：{value}，为通常速度的 {share}。</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Cannot write {file}: {cause}. Free some space, or choose another disk.</source>
        <translation>无法写入 {file}：{cause}。请腾出一些空间，或选择另一块磁盘。</translation>
    </message>
    <message>
        <source>Cannot write {file}: {cause}. Choose a place that you may write to.</source>
        <translation>无法写入 {file}：{cause}。请选择一个有写入权限的位置。</translation>
    </message>
    <message>
        <source>The connection goes through a terminal, which alters the stream. Leave out -t or --pty.</source>
        <translation>连接经过了终端，数据流会被改动。请去掉 -t 或 --pty。</translation>
    </message>
    <message>
        <source>That warpscope-cli is of another release: it speaks &quot;{greeting}&quot;. Install this release there too.</source>
        <translation>那个 warpscope-cli 属于另一个版本：它使用的是“{greeting}”。请在那里也安装此版本。</translation>
    </message>
    <message>
        <source>The other machine stopped answering. What had arrived is kept, and the next run connects again.</source>
        <translation>另一台机器不再响应。已收到的内容已保留，下次运行会重新连接。</translation>
    </message>
    <message>
        <source>The engine stopped answering. The next run starts a new one.</source>
        <translation>引擎不再响应。下次运行会启动一个新的引擎。</translation>
    </message>
    <message>
        <source>Sending {file}</source>
        <translation>正在发送 {file}</translation>
    </message>
    <message>
        <source>The other machine sent a file that was not asked for.</source>
        <translation>另一台机器发来了一个没有请求过的文件。</translation>
    </message>
    <message>
        <source>The file did not come back from the other machine.</source>
        <translation>文件没有从另一台机器传回。</translation>
    </message>
    <message>
        <source>On the other machine: {cause}</source>
        <translation>在另一台机器上：{cause}</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Waiting in the queue: {line}</source>
        <translation>正在排队：{line}</translation>
    </message>
    <message>
        <source>{sentence} It said: {line}</source>
        <translation>{sentence}它的输出是：{line}</translation>
    </message>
    <message>
        <source>The connection was lost. What had arrived is kept, and the next run connects again.</source>
        <translation>连接已断开。已收到的内容已保留，下次运行会重新连接。</translation>
    </message>
    <message>
        <source>The other machine refused your key. Add it with ssh-add or ssh-copy-id, and try ssh by itself first.</source>
        <translation>另一台机器拒绝了你的密钥。请用 ssh-add 或 ssh-copy-id 添加密钥，并先单独试一下 ssh。</translation>
    </message>
    <message>
        <source>ssh does not know that machine&apos;s host key, or the key has changed. Try ssh by itself first.</source>
        <translation>ssh 不认识那台机器的主机密钥，或者密钥已更改。请先单独试一下 ssh。</translation>
    </message>
    <message>
        <source>The warpscope-cli there is older than this one. Install this release there too.</source>
        <translation>那里的 warpscope-cli 比这里的旧。请在那里也安装此版本。</translation>
    </message>
    <message>
        <source>warpscope-cli was not found there. Put it on the PATH, or end the prefix with its path.</source>
        <translation>在那里找不到 warpscope-cli。请把它加入 PATH，或在前缀末尾写上它的路径。</translation>
    </message>
    <message>
        <source>The connection could not be made.</source>
        <translation>无法建立连接。</translation>
    </message>
    <message>
        <source>The engine sent more than a run may hold: 64 MiB, 64 charts, or 4,096 figures and notes.</source>
        <translation>引擎发送的内容超过了一次运行的上限：64 MiB、64 张图表，或 4,096 个指标和备注。</translation>
    </message>
    <message>
        <source>This size does not fit: the card or pinned memory ran out. Choose a smaller one.</source>
        <translation>此规模放不下：显存或锁页内存已耗尽。请选择更小的规模。</translation>
    </message>
    <message>
        <source>No GPU: no NVIDIA driver is installed. Install one to use a card.</source>
        <translation>无 GPU：未安装 NVIDIA 驱动。使用显卡需要驱动。</translation>
    </message>
    <message>
        <source>No GPU: the NVIDIA driver supports CUDA {driver}, and this build needs {needed}. Update it.</source>
        <translation>无 GPU：NVIDIA 驱动支持 CUDA {driver}，而此构建需要 {needed}。请更新驱动。</translation>
    </message>
    <message>
        <source>Another tool is using CUPTI. Close it for exact times.</source>
        <translation>另一工具正在使用 CUPTI。关闭它即可得到精确时间。</translation>
    </message>
    <message>
        <source>{file} holds more values than the limit of {limit}.</source>
        <translation>{file} 中的值超过了 {limit} 个的上限。</translation>
    </message>
    <message>
        <source>{file} is nested more deeply than the limit of {limit}.</source>
        <translation>{file} 的嵌套深度超过了 {limit} 层的上限。</translation>
    </message>
    <message>
        <source>A card is called slow if the whole middle half of its samples lies below 80% of the median for its model. The device menu has each machine&apos;s own runs.</source>
        <translation>若一张显卡中间一半的样本全部低于同型号中位数的 80%，就判为偏慢。设备菜单中有每台机器各自的运行结果。</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>These are the profiler&apos;s times; nothing was measured here. Click a span to learn what it waited for, and drag to measure. The Findings sheet says what holds the card up.</source>
        <translation>这些是性能分析器记录的时间，并非在此实测。点击一个区间可查看它在等什么，拖动可测量时长。“诊断”页说明是什么拖慢了显卡。</translation>
    </message>
    <message>
        <source>Give either --chart or --metric.</source>
        <translation>请只给出 --chart 或 --metric 之一。</translation>
    </message>
    <message>
        <source>better</source>
        <translation>更好</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>更差</translation>
    </message>
    <message>
        <source>&quot;{id}&quot; cannot be overlaid. That takes curves or bars with the same units.</source>
        <translation>“{id}”无法叠加。叠加需要单位相同的曲线或条形图。</translation>
    </message>
    <message>
        <source>atom·steps/s</source>
        <translation>原子·步/秒</translation>
    </message>
    <message>
        <source>million</source>
        <translation>百万</translation>
    </message>
    <message>
        <source>turns/s</source>
        <translation>轮/秒</translation>
    </message>
    <message>
        <source>A title cannot hold a figure.</source>
        <translation>标题中不能含有数值占位符。</translation>
    </message>
    <message>
        <source>The style has a chart &quot;{id}&quot; that this run lacks.</source>
        <translation>样式中有图表“{id}”，但这次运行没有。</translation>
    </message>
    <message>
        <source>{count} panels are cramped at this size. Choose a larger one.</source>
        <translation>在此尺寸下 {count} 个面板过于拥挤。请选择更大的尺寸。</translation>
    </message>
    <message>
        <source>The style renames &quot;{name}&quot;, which is not in the chart &quot;{id}&quot;.</source>
        <translation>样式重命名了“{name}”，但图表“{id}”中没有它。</translation>
    </message>
    <message>
        <source>Each figure, over that of the first run that has it</source>
        <translation>各项数值与最先含有它的运行之比</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>The times scatter widely, so do not trust the speed-up or the advice. Is something else running?</source>
        <translation>时间波动很大，因此加速比和建议并不可信。是否有其他程序在运行？</translation>
    </message>
    <message>
        <source>Give them a stream of their own, or cut them into chunks that overlap the kernels.</source>
        <translation>给它们单独的流，或把它们切成与核函数重叠的块。</translation>
    </message>
    <message>
        <source>Only a curve can be sketched. Give the question answers, as in &quot;- [ ] Twice&quot;, or show a curve first.</source>
        <translation>只有曲线可以手绘。请为问题给出选项，如“- [ ] 两倍”，或先显示一条曲线。</translation>
    </message>
    <message>
        <source>a list of charts&apos; ids</source>
        <translation>图表 id 的列表</translation>
    </message>
    <message>
        <source>From {first} to {last}, the noise is unknown. What changed: {differing}.</source>
        <translation>从 {first} 到 {last}，噪声未知。变化之处：{differing}。</translation>
    </message>
    <message>
        <source>A sweep of {parameter}, over {count} finished runs.</source>
        <translation>对{parameter}的扫描，共 {count} 次完成的运行。</translation>
    </message>
    <message>
        <source>Each point is one run. Choose it in the device menu to see its own charts.</source>
        <translation>每个点是一次运行。在设备菜单中选择它即可查看其图表。</translation>
    </message>
    <message>
        <source>the CPU&apos;s additions</source>
        <translation>CPU 的加法</translation>
    </message>
    <message>
        <source>Another process uses card {card}, so these times may be far off. Find it with nvidia-smi.</source>
        <translation>另有进程在使用显卡 {card}，这些时间可能严重失准。请用 nvidia-smi 找到它。</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::ChartCard</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::ChartGrid</name>
    <message>
        <source>Sheets</source>
        <translation>页</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::ChartStyleForm</name>
    <message>
        <source>Show it</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Names in the legend</source>
        <translation>图例中的名称</translation>
    </message>
    <message>
        <source>Double-click a name to change it.</source>
        <translation>双击名称即可修改。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Upwards</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>from</source>
        <translation>从</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::ChartView</name>
    <message>
        <source>A stored run cannot answer a click. Choose the CPU or a card to explore it.</source>
        <translation>已存储的运行无法响应点击。请选择 CPU 或显卡来探索。</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::Control</name>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::ControlPanel</name>
    <message>
        <source>Controls</source>
        <translation>控件</translation>
    </message>
    <message>
        <source>No other value was recorded.</source>
        <translation>未录制其他值。</translation>
    </message>
    <message>
        <source>A saved run cannot be changed.</source>
        <translation>已保存的运行无法更改。</translation>
    </message>
    <message>
        <source>Another tool measured this. Choose a device to measure your own.</source>
        <translation>这是其他工具测得的。请选择设备以自行测量。</translation>
    </message>
    <message>
        <source>This is a saved run. Choose a device to change it and run it again.</source>
        <translation>这是已保存的运行。选择设备后可修改并重新运行。</translation>
    </message>
    <message>
        <source>These are recordings. Nothing else was recorded for the grey controls.</source>
        <translation>这些是录制结果。灰色控件没有录制其他值。</translation>
    </message>
    <message>
        <source>These are recordings, so the controls stop only at recorded values.</source>
        <translation>这些是录制结果，因此控件只能停在已录制的值上。</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::DataTab</name>
    <message>
        <source>Data of</source>
        <translation>数据来源</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>数值</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::ExplanationView</name>
    <message>
        <source>Explanation</source>
        <translation>讲解</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::ExportDialog</name>
    <message>
        <source>Export charts</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Charts to export</source>
        <translation>要导出的图表</translation>
    </message>
    <message>
        <source>Paper column</source>
        <translation>论文单栏</translation>
    </message>
    <message>
        <source>Full width</source>
        <translation>论文通栏</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Warpscope style (*.json)</source>
        <translation>Warpscope 样式 (*.json)</translation>
    </message>
    <message>
        <source>Open a style…</source>
        <translation>打开样式…</translation>
    </message>
    <message>
        <source>Open a style</source>
        <translation>打开样式</translation>
    </message>
    <message>
        <source>Save the style…</source>
        <translation>保存样式…</translation>
    </message>
    <message>
        <source>Save the style</source>
        <translation>保存样式</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>It is on the clipboard.</source>
        <translation>已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>The type is 8 points at this size. As a PNG it has %1 × %2 pixels.</source>
        <translation>在此尺寸下字号为 8 磅。PNG 为 %1 × %2 像素。</translation>
    </message>
    <message>
        <source>As a PNG it has %1 × %2 pixels.</source>
        <translation>PNG 为 %1 × %2 像素。</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG 图像 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 图形 (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::FileActions</name>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Save the result</source>
        <translation>保存结果</translation>
    </message>
    <message>
        <source>Warpscope result (*.json)</source>
        <translation>Warpscope 结果 (*.json)</translation>
    </message>
    <message>
        <source>Results, lessons and inputs (%1)</source>
        <translation>结果、课程和输入文件 (%1)</translation>
    </message>
    <message>
        <source>Write a report</source>
        <translation>生成报告</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::MachinesDialog</name>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>使用它</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>断开连接</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>忘记</translation>
    </message>
    <message>
        <source>Other machines</source>
        <translation>其他机器</translation>
    </message>
    <message>
        <source>Give a command that reaches a machine with warpscope-cli on it, such as &quot;ssh gpu-box&quot; or &quot;ssh login srun --gres=gpu:1&quot;. Warpscope opens no port and keeps no password.</source>
        <translation>请给出一条能到达装有 warpscope-cli 的机器的命令，例如“ssh gpu-box”或“ssh login srun --gres=gpu:1”。Warpscope 不开放端口，也不保存密码。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>Its cards: %1</source>
        <translation>它的显卡：%1</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::Navigation</name>
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::Page</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Middle half of the samples: %1 to %2</source>
        <translation>中间一半的样本：%1 至 %2</translation>
    </message>
    <message>
        <source>The charts show an earlier run, not these settings.</source>
        <translation>图表显示的是之前的运行，而非当前设置。</translation>
    </message>
    <message>
        <source>Looking for a GPU…</source>
        <translation>正在查找 GPU…</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::Presenter</name>
    <message>
        <source>Leave (Esc)</source>
        <translation>退出 (Esc)</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::ReadingView</name>
    <message>
        <source>Press Run to start it.</source>
        <translation>点击“运行”开始。</translation>
    </message>
    <message>
        <source>This needs a GPU, and has no recording.</source>
        <translation>此实验需要 GPU，且没有录制结果。</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::RunsTab</name>
    <message>
        <source>All experiments</source>
        <translation>全部实验</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Name…</source>
        <translation>命名…</translation>
    </message>
    <message>
        <source>A run with a name is never dropped from the history.</source>
        <translation>已命名的运行永远不会从历史记录中清除。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>the nearest to the other run&apos;s</source>
        <translation>与另一次运行最接近的设置</translation>
    </message>
    <message>
        <source>the defaults</source>
        <translation>默认值</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::SidePanel</name>
    <message>
        <source>Explain</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>历史</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::SourceTab</name>
    <message>
        <source>Source file</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>源代码</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::Stage</name>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Nothing was recorded with %1 %2. This is the nearest recording.</source>
        <translation>没有 %1 为 %2 的录制。这是最接近的录制。</translation>
    </message>
    <message>
        <source>This needs a GPU, and has no recording.</source>
        <translation>此实验需要 GPU，且没有录制结果。</translation>
    </message>
    <message>
        <source>We said: %1</source>
        <translation>我们的预测：%1</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::SweepDialog</name>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Sweep a parameter</source>
        <translation>扫描参数</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>Figure to draw</source>
        <translation>要绘制的指标</translation>
    </message>
    <message>
        <source>%1 of %2 runs are done.</source>
        <translation>已完成 %1 次，共 %2 次。</translation>
    </message>
    <message>
        <source>The other parameters stay as they are on the page.</source>
        <translation>其他参数与页面上保持一致。</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::Teaching</name>
    <message>
        <source>Present this page</source>
        <translation>演示本页</translation>
    </message>
    <message>
        <source>Return to the lesson</source>
        <translation>回到课程</translation>
    </message>
    <message>
        <source>Open a lesson…</source>
        <translation>打开课程…</translation>
    </message>
    <message>
        <source>Record and hand out</source>
        <translation>录制并分发</translation>
    </message>
    <message>
        <source>A lesson of my own…</source>
        <translation>我自己的课程…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Lessons (*.md *.json)</source>
        <translation>课程 (*.md *.json)</translation>
    </message>
    <message>
        <source>Hand out a lesson</source>
        <translation>分发课程</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Recorded lesson, for Warpscope (*.json)</source>
        <translation>录制的课程，供 Warpscope 使用 (*.json)</translation>
    </message>
    <message>
        <source>Recording the lesson…</source>
        <translation>正在录制课程…</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::TimelineBar</name>
    <message>
        <source>By engine</source>
        <translation>按引擎</translation>
    </message>
    <message>
        <source>A lane for each engine, in place of each stream</source>
        <translation>每个引擎一条轨道，而非每个流一条</translation>
    </message>
    <message>
        <source>Critical path</source>
        <translation>关键路径</translation>
    </message>
    <message>
        <source>Fades all but the chain of waits that ends last</source>
        <translation>仅突出最后结束的等待链，淡化其余部分</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Sweeps slowly across what is in view</source>
        <translation>缓慢扫过当前可见范围</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::TopBar</name>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Run when a control changes</source>
        <translation>控件变化时运行</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>this machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>card %1</source>
        <translation>显卡 %1</translation>
    </message>
    <message>
        <source>All cards together</source>
        <translation>所有显卡一起</translation>
    </message>
    <message>
        <source>Two workers sharing the card</source>
        <translation>两个工作线程共用显卡</translation>
    </message>
    <message>
        <source>%1  ·  recordings</source>
        <translation>%1  ·  录制</translation>
    </message>
    <message>
        <source>Replays the recording</source>
        <translation>回放录制结果</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Run on change</source>
        <translation>改动即运行</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>教学</translation>
    </message>
    <message>
        <source>Charts…</source>
        <translation>图表…</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>Copy as command</source>
        <translation>复制为命令</translation>
    </message>
    <message>
        <source>Add a machine…</source>
        <translation>添加机器…</translation>
    </message>
</context>
</TS>
