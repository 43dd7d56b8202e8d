<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>engine</name>
    <message>
        <source>{file} has no timeline.</source>
        <translation>{file} 中没有时间线。</translation>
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
        <source>Several runs would write to the file of --{name}. Run them one by one.</source>
        <translation>多次运行会写入 --{name} 的同一个文件，请逐个运行。</translation>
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
        <translation>变体</translation>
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
        <translation>无 GPU：此 Warpscope 构建时未使用 CUDA 工具包。</translation>
    </message>
    <message>
        <source>Managed memory is switched off on this machine, by {variable}.</source>
        <translation>本机的托管内存已由 {variable} 关闭。</translation>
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
        <source>Nothing to do.</source>
        <translation>无需处理。</translation>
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
        <source>Bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>Copy bandwidth</source>
        <translation>拷贝带宽</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Every size</source>
        <translation>各种大小</translation>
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
        <source>Seconds</source>
        <translation>秒数</translation>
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
        <source>Allocating</source>
        <translation>正在分配</translation>
    </message>
    <message>
        <source>Allocating other kinds of memory</source>
        <translation>正在分配其他类型的内存</translation>
    </message>
    <message>
        <source>Timing small copies</source>
        <translation>正在为小拷贝计时</translation>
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
        <source>raw rate of PCIe {generation} x{lanes}, {rate}</source>
        <translation>PCIe {generation} x{lanes} 原始速率，{rate}</translation>
    </message>
    <message>
        <source>L2 cache, {size}</source>
        <translation>L2 缓存，{size}</translation>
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
        <source>alone</source>
        <translation>单独</translation>
    </message>
    <message>
        <source>all at once</source>
        <translation>全部同时</translation>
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
        <source>All uploads at once, summed</source>
        <translation>同时上传合计</translation>
    </message>
    <message>
        <source>All downloads at once, summed</source>
        <translation>同时下载合计</translation>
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
        <source>The book&apos;s speed-up</source>
        <translation>原书的加速比</translation>
    </message>
    <message>
        <source>One kernel</source>
        <translation>单个核函数</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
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
        <source>Kernel course</source>
        <translation>核函数教程</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Joined by</source>
        <translation>连接方式</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>Properties, limits and peaks</source>
        <translation>属性、上限与峰值</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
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
        <source>A device that is not there</source>
        <translation>设备不存在</translation>
    </message>
    <message>
        <source>A copy in the wrong direction</source>
        <translation>拷贝方向错误</translation>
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
        <source>The call returns {code}: {meaning}. Check what every call returns.</source>
        <translation>调用返回 {code}：{meaning}。请检查每个调用的返回值。</translation>
    </message>
    <message>
        <source>The launch is refused with {code}: {meaning}. Call cudaGetLastError() after every launch.</source>
        <translation>启动被拒绝，返回 {code}：{meaning}。请在每次启动后调用 cudaGetLastError()。</translation>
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
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Blocks and threads</source>
        <translation>线程块与线程</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>维数</translation>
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
        <source>Block y</source>
        <translation>线程块 y</translation>
    </message>
    <message>
        <source>Block z</source>
        <translation>线程块 z</translation>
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
        <source>A block has at most {most} threads, and this one would have {count}.</source>
        <translation>线程块最多有 {most} 个线程，而此线程块将有 {count} 个。</translation>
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
        <source>CPU beside GPU</source>
        <translation>CPU 与 GPU 并行</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比例</translation>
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
        <source>Before the launch</source>
        <translation>启动前</translation>
    </message>
    <message>
        <source>During the kernel</source>
        <translation>核函数运行期间</translation>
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
        <source>A 2 × 3 times a 3 × 2, each holding 0 to 5 by columns</source>
        <translation>2 × 3 矩阵乘 3 × 2 矩阵，均按列填入 0 到 5</translation>
    </message>
    <message>
        <source>rows ({a}, {b}) and ({c}, {d})</source>
        <translation>两行为 ({a}, {b}) 和 ({c}, {d})</translation>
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
        <source>A list is full: an atom has more than {capacity} neighbours.</source>
        <translation>列表已满：有原子的邻居超过 {capacity} 个。</translation>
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
        <source>Cells</source>
        <translation>元胞</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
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
        <source>Timing {atoms} atoms</source>
        <translation>正在为 {atoms} 个原子计时</translation>
    </message>
    <message>
        <source>Holding the temperature</source>
        <translation>正在控温</translation>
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
        <source>Neighbours</source>
        <translation>邻居</translation>
    </message>
    <message>
        <source>Neighbour lists</source>
        <translation>邻居列表</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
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
        <source>{file} is empty.</source>
        <translation>{file} 为空。</translation>
    </message>
    <message>
        <source>{file} is not text. Points are read from a table of two or three columns.</source>
        <translation>{file} 不是文本。点须从两列或三列的表格读取。</translation>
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
        <source>Counting neighbours</source>
        <translation>正在统计邻居</translation>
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
        <source>Trying tile {tile} in {precision}</source>
        <translation>正在尝试分块 {tile}、{precision}</translation>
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
        <source>Matrix A</source>
        <translation>矩阵 A</translation>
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
        <source>Same as A</source>
        <translation>同 A</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>元素</translation>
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
        <source>Scale</source>
        <translation>幅值</translation>
    </message>
    <message>
        <source>Decay</source>
        <translation>衰减</translation>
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
        <source>fp32</source>
        <translation>fp32</translation>
    </message>
    <message>
        <source>fp64</source>
        <translation>fp64</translation>
    </message>
    <message>
        <source>tf32 (GPU)</source>
        <translation>tf32（GPU）</translation>
    </message>
    <message>
        <source>fp16 (GPU)</source>
        <translation>fp16（GPU）</translation>
    </message>
    <message>
        <source>bf16 (GPU)</source>
        <translation>bf16（GPU）</translation>
    </message>
    <message>
        <source>Portable kernels</source>
        <translation>通用核函数</translation>
    </message>
    <message>
        <source>Compare others</source>
        <translation>对比其他配置</translation>
    </message>
    <message>
        <source>Product C</source>
        <translation>乘积 C</translation>
    </message>
    <message>
        <source>Outlined row</source>
        <translation>框选行</translation>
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
        <source>Fastest tile</source>
        <translation>最快的分块</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>工作空间</translation>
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
        <source>Dense cuBLAS, {precision}</source>
        <translation>稠密 cuBLAS，{precision}</translation>
    </message>
    <message>
        <source>Strips and shuffles</source>
        <translation>条带与洗牌</translation>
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
        <source>Kernel&apos;s work</source>
        <translation>核函数计算量</translation>
    </message>
    <message>
        <source>Host memory</source>
        <translation>主机内存</translation>
    </message>
    <message>
        <source>As a CUDA graph</source>
        <translation>使用 CUDA 图</translation>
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
        <source>The book&apos;s vector add of 16 MiB</source>
        <translation>原书的 16 MiB 向量加法</translation>
    </message>
    <message>
        <source>depth first</source>
        <translation>深度优先</translation>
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
        <source>It would take {time}, against {serial} in one stream. {why}</source>
        <translation>预计耗时 {time}，单流则为 {serial}。{why}</translation>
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
        <source>Overlap, modelled</source>
        <translation>重叠（模型推算）</translation>
    </message>
    <message>
        <source>A model of overlap</source>
        <translation>重叠模型</translation>
    </message>
    <message>
        <source>Copy engines</source>
        <translation>拷贝引擎</translation>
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
        <source>Overhead (ms)</source>
        <translation>开销（ms）</translation>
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
        <source>Unified addressing</source>
        <translation>统一寻址</translation>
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
        <source>Direct, GB/s</source>
        <translation>直接，GB/s</translation>
    </message>
    <message>
        <source>Staged through the host, GB/s</source>
        <translation>经主机中转，GB/s</translation>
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
        <source>Ping-pongs</source>
        <translation>乒乓次数</translation>
    </message>
    <message>
        <source>Deadline, s</source>
        <translation>时限，s</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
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
        <source>Memory</source>
        <translation>内存</translation>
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
        <source>A kernel reads the host</source>
        <translation>核函数读取主机</translation>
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
        <source>doubling each other&apos;s data</source>
        <translation>互将对方数据加倍</translation>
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
        <source>No pair could be tested.</source>
        <translation>没有可测试的 GPU 对。</translation>
    </message>
    <message>
        <source>{broken} of {count} pairs give wrong data, fail or hang. The findings say what to try.</source>
        <translation>{count} 对 GPU 中有 {broken} 对数据有误、失败或挂起。可尝试的办法见诊断。</translation>
    </message>
    <message>
        <source>{broken} of {count} pairs give wrong data, fail or hang.</source>
        <translation>{count} 对 GPU 中有 {broken} 对数据有误、失败或挂起。</translation>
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
        <source>idempotency error</source>
        <translation>幂等误差</translation>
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
        <source>Gap</source>
        <translation>能隙</translation>
    </message>
    <message>
        <source>Occupied</source>
        <translation>占据数</translation>
    </message>
    <message>
        <source>half</source>
        <translation>一半</translation>
    </message>
    <message>
        <source>Density P</source>
        <translation>密度 P</translation>
    </message>
    <message>
        <source>Iteration shown</source>
        <translation>显示的迭代</translation>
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
        <source>LAPACK found no eigenvalues.</source>
        <translation>LAPACK 未求得特征值。</translation>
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
        <source>{file} is {rows} × {columns}. Purification needs a square, symmetric matrix.</source>
        <translation>{file} 为 {rows} × {columns}。纯化需要对称方阵。</translation>
    </message>
    <message>
        <source>{file} has entries above 1e100. Scale it down.</source>
        <translation>{file} 含有大于 1e100 的元素。请缩小其数值。</translation>
    </message>
    <message>
        <source>Orthogonalising the basis</source>
        <translation>正在正交化基组</translation>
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
        <source>Correct digits</source>
        <translation>正确位数</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>位数</translation>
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
        <source>Its correct digits</source>
        <translation>其正确位数</translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation>归约</translation>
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
        <source>Measuring the roofs</source>
        <translation>正在测量屋顶</translation>
    </message>
    <message>
        <source>Timing the course&apos;s kernels</source>
        <translation>正在为教程中的核函数计时</translation>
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
        <source>Many threads</source>
        <translation>多线程</translation>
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
        <source>Allocate in the timed work</source>
        <translation>在计时区间内分配</translation>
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
        <source>Transpose</source>
        <translation>转置</translation>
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
        <source>Bank</source>
        <translation>bank</translation>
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
        <source>Add</source>
        <translation>加法</translation>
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
        <source>First touch</source>
        <translation>首次访问</translation>
    </message>
    <message>
        <source>Managed, untouched</source>
        <translation>托管，未访问</translation>
    </message>
    <message>
        <source>Managed, by the CPU</source>
        <translation>托管，CPU 访问</translation>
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
        <source>All threads</source>
        <translation>全部线程</translation>
    </message>
    <message>
        <source>z[0]</source>
        <translation>z[0]</translation>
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
        <source>Ours, 16 bytes a thread</source>
        <translation>我们的，每线程 16 字节</translation>
    </message>
    <message>
        <source>Kernel with copies</source>
        <translation>核函数加拷贝</translation>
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
        <source>CUDA failed: {cause} ({code} at {place}).</source>
        <translation>CUDA 出错：{cause}（{code}，位于 {place}）。</translation>
    </message>
    <message>
        <source>cuBLAS failed: {cause}.</source>
        <translation>cuBLAS 出错：{cause}。</translation>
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
        <source>Run this on the host itself, or read the ports there with lspci -vv.</source>
        <translation>请直接在宿主机上运行，或在宿主机上用 lspci -vv 查看端口。</translation>
    </message>
    <message>
        <source>Copy at least 32 MiB.</source>
        <translation>请至少拷贝 32 MiB。</translation>
    </message>
    <message>
        <source>The count was {before} before the load and {after} after it.</source>
        <translation>计数在负载前为 {before}，负载后为 {after}。</translation>
    </message>
    <message>
        <source>The driver does not report its replay counter.</source>
        <translation>驱动未报告其重传计数器。</translation>
    </message>
    <message>
        <source>Look for PCIe errors in the host&apos;s kernel log, or in that of its management controller.</source>
        <translation>请在主机的内核日志或其管理控制器的日志中查找 PCIe 错误。</translation>
    </message>
    <message>
        <source>Look at nvidia-smi -q -d PERFORMANCE.</source>
        <translation>请查看 nvidia-smi -q -d PERFORMANCE。</translation>
    </message>
    <message>
        <source>Check its fans and the air flow.</source>
        <translation>请检查风扇和风道。</translation>
    </message>
    <message>
        <source>Look at nvidia-smi on the host.</source>
        <translation>请在宿主机上查看 nvidia-smi。</translation>
    </message>
    <message>
        <source>Find it with nvidia-smi, and measure again when it has ended.</source>
        <translation>请用 nvidia-smi 找到该进程，待其结束后重测。</translation>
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
        <source>{what}, {size}</source>
        <translation>{what}，{size}</translation>
    </message>
    <message>
        <source>{file}, line {line}: this line of bandwidthTest is cut off or damaged.</source>
        <translation>{file} 第 {line} 行：bandwidthTest 的这一行被截断或已损坏。</translation>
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
        <source>{file}: the trace is nested more than 64 deep.</source>
        <translation>{file}：跟踪记录的嵌套超过 64 层。</translation>
    </message>
    <message>
        <source>{file}, line {line}: the matrix below this heading is cut off.</source>
        <translation>{file} 第 {line} 行：此标题下的矩阵被截断。</translation>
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
        <translation>各 GPU 写入它</translation>
    </message>
    <message>
        <source>All read from it</source>
        <translation>各 GPU 读取它</translation>
    </message>
    <message>
        <source>It writes to all</source>
        <translation>它写入各 GPU</translation>
    </message>
    <message>
        <source>It reads from all</source>
        <translation>它读取各 GPU</translation>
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
        <source>All at once</source>
        <translation>全部同时</translation>
    </message>
    <message>
        <source>With all its peers, by copy engine, GB/s</source>
        <translation>与所有对等 GPU，用拷贝引擎，GB/s</translation>
    </message>
    <message>
        <source>With all its peers, by kernel, GB/s</source>
        <translation>与所有对等 GPU，用核函数，GB/s</translation>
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
        <source>uploads</source>
        <translation>上传</translation>
    </message>
    <message>
        <source>downloads</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>nvbandwidth reported an error.</source>
        <translation>nvbandwidth 报告了错误。</translation>
    </message>
    <message>
        <source>{what}, by kernel</source>
        <translation>{what}，用核函数</translation>
    </message>
    <message>
        <source>{means}, GB/s</source>
        <translation>{means}，GB/s</translation>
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
        <source>Direct, by reads, GB/s</source>
        <translation>直接，读取方式，GB/s</translation>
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
        <source>The slowest pair copies at {staged} through the host, and none directly.</source>
        <translation>最慢的 GPU 对经主机中转的速率为 {staged}，没有 GPU 对能直接拷贝。</translation>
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
        <source>simpleP2P&apos;s output ends before it has tested anything.</source>
        <translation>simpleP2P 的输出在任何测试开始前就已结束。</translation>
    </message>
    <message>
        <source>No pair was checked.</source>
        <translation>未检查任何 GPU 对。</translation>
    </message>
    <message>
        <source>warpscope-cli run peer also tests copies through the host.</source>
        <translation>warpscope-cli run peer 还会测试经主机中转的拷贝。</translation>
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
        <source>The output ends before simpleP2P&apos;s verdict. If the program stopped there, the pair hangs.</source>
        <translation>输出在 simpleP2P 给出结论前就已结束。若程序停在此处，说明这对 GPU 会挂起。</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>操作</translation>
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
        <source>Record CUDA events too: enable_cuda_sync_events in PyTorch, or nsys profile --cuda-event-trace true.</source>
        <translation>请同时录制 CUDA 事件：在 PyTorch 中用 enable_cuda_sync_events，或用 nsys profile --cuda-event-trace true。</translation>
    </message>
    <message>
        <source>Memory is allocated or freed between the operations.</source>
        <translation>操作之间有内存分配或释放。</translation>
    </message>
    <message>
        <source>Allocate before the work, or use a pool such as cudaMallocAsync.</source>
        <translation>请在工作开始前分配，或使用 cudaMallocAsync 等内存池。</translation>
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
        <source>The trace has more operations and calls than the limit of {limit}. Profile fewer steps.</source>
        <translation>跟踪记录中的操作和调用数超过上限 {limit}。请减少分析的步数。</translation>
    </message>
    <message>
        <source>Your program&apos;s trace</source>
        <translation>你的程序的跟踪记录</translation>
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
        <source>{file}, line {line}: the entry at row {row}, column {column} is not a finite number.</source>
        <translation>{file} 第 {line} 行：矩阵第 {row} 行第 {column} 列的元素不是有限数。</translation>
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
        <source>{file}, line {line}: a side of the matrix is longer than the limit of {limit}.</source>
        <translation>{file} 第 {line} 行：矩阵的边长超过上限 {limit}。</translation>
    </message>
    <message>
        <source>{file} is ambiguous: its three columns look like row, column and value. If they are, use --table entries. If they are the matrix itself, use --table matrix.</source>
        <translation>{file} 有歧义：其三列看起来像行号、列号和值。若确实如此，请用 --table entries；若它们就是矩阵本身，请用 --table matrix。</translation>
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
        <source>{file} would take {size} with all its zeros, and the limit is {limit}. Save it as .mtx, which leaves them out.</source>
        <translation>{file} 连同所有零元素将占用 {size}，而上限为 {limit}。请保存为不含零元素的 .mtx。</translation>
    </message>
    <message>
        <source>{file}: the zip archive is damaged or cut off.</source>
        <translation>{file}：zip 压缩包已损坏或被截断。</translation>
    </message>
    <message>
        <source>Three columns are</source>
        <translation>三列的含义</translation>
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
        <source>What this {own} waited for is unknown: nothing in the trace ends just before it starts.</source>
        <translation>此{own}的等待原因未知：跟踪记录中没有任何内容恰在它开始前结束。</translation>
    </message>
    <message>
        <source>Busy: upload {upload}, compute {compute}, download {download}. Idle for {idle}. Overlap hides {hidden}.</source>
        <translation>忙碌：上传 {upload}，计算 {compute}，下载 {download}。空闲 {idle}。重叠隐藏了 {hidden}。</translation>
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
        <source>Depth first</source>
        <translation>深度优先</translation>
    </message>
    <message>
        <source>Breadth first</source>
        <translation>广度优先</translation>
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
        <source>A kernel in the legacy default stream waits for all earlier work in blocking streams, and all later work waits for it.</source>
        <translation>传统默认流中的核函数要等待各阻塞流中所有先前的工作，而所有后续工作又要等待它。</translation>
    </message>
    <message>
        <source>**Try this:** drag the ratio to where the curve peaks, and compare the lengths of the two bars on the timeline.</source>
        <translation>**试一试：** 把比例拖到曲线的峰值处，比较时间线上两个条形的长度。</translation>
    </message>
    <message>
        <source>Click a tile of C to outline the tiles of A and B that it uses. Zoom into a tile to see its entries.</source>
        <translation>点击 C 的一个分块，可框出它用到的 A 和 B 的分块。放大分块可查看其元素。</translation>
    </message>
    <message>
        <source>**Try this:** change the block size, and watch the wrong digits change. Then switch to double.</source>
        <translation>**试一试：** 改变线程块大小，观察出错的数位如何变化。然后切换到双精度。</translation>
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
        <source>These runs have no metric &quot;{id}&quot;. They have: {known}.</source>
        <translation>这些运行没有指标“{id}”。它们有：{known}。</translation>
    </message>
    <message>
        <source>There is no experiment &quot;{id}&quot;. warpscope-cli list names them.</source>
        <translation>没有实验“{id}”。warpscope-cli list 会列出全部实验。</translation>
    </message>
    <message>
        <source>A lesson cannot write files, so it cannot set --{name}.</source>
        <translation>课程不能写文件，因此不能设置 --{name}。</translation>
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
        <source>A question needs answers, or an experiment whose chart the class can sketch.</source>
        <translation>问题需要答案，或者需要一个可供全班画草图的实验图表。</translation>
    </message>
    <message>
        <source>The run has no chart &quot;{id}&quot;. It has: {known}.</source>
        <translation>这次运行没有图表“{id}”。它有：{known}。</translation>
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
        <source>The fleet</source>
        <translation>机群</translation>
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
        <source>The other machine refused your key. Add it with ssh-add or ssh-copy-id, and try ssh by itself first.</source>
        <translation>另一台机器拒绝了你的密钥。请用 ssh-add 或 ssh-copy-id 添加密钥，并先单独试一下 ssh。</translation>
    </message>
    <message>
        <source>ssh does not know that machine&apos;s host key, or the key has changed. Try ssh by itself first.</source>
        <translation>ssh 不认识那台机器的主机密钥，或者密钥已更改。请先单独试一下 ssh。</translation>
    </message>
    <message>
        <source>The connection could not be made.</source>
        <translation>无法建立连接。</translation>
    </message>
    <message>
        <source>No GPU: the NVIDIA driver supports CUDA {driver}, and this build needs {needed}. Update it.</source>
        <translation>无 GPU：NVIDIA 驱动支持 CUDA {driver}，而此构建需要 {needed}。请更新驱动。</translation>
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
        <source>Failed</source>
        <translation>失败</translation>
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
        <source>atom·steps/s</source>
        <translation>原子·步/秒</translation>
    </message>
    <message>
        <source>million</source>
        <translation>百万</translation>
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
        <source>Comparison</source>
        <translation>比较</translation>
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
        <source>It timed out: it had not finished after {seconds} s, the limit set by --timeout.</source>
        <translation>已超时：过了 --timeout 设定的 {seconds} 秒仍未完成。</translation>
    </message>
    <message>
        <source>--{name} is set both by its own flag and by --sweep. Use only one.</source>
        <translation>--{name} 同时由它自己的选项和 --sweep 设置。请只用其中一个。</translation>
    </message>
    <message>
        <source>--device takes auto, cpu, all, or GPU numbers such as 0 or 0,1, not &quot;{text}&quot;.</source>
        <translation>--device 应为 auto、cpu、all 或 GPU 编号（如 0 或 0,1），而不是“{text}”。</translation>
    </message>
    <message>
        <source>--device takes at most 64 GPUs.</source>
        <translation>--device 最多接受 64 个 GPU。</translation>
    </message>
    <message>
        <source>--{name} would overwrite the file that standard output goes to.</source>
        <translation>--{name} 会覆盖标准输出所写入的文件。</translation>
    </message>
    <message>
        <source>GPU {gpu}, {engine}</source>
        <translation>GPU {gpu}，{engine}</translation>
    </message>
    <message>
        <source>GPU {gpu}</source>
        <translation>GPU {gpu}</translation>
    </message>
    <message>
        <source>{duration}, starting at {start}</source>
        <translation>{duration}，始于 {start}</translation>
    </message>
    <message>
        <source>Predict first, or press Reveal again to skip.</source>
        <translation>请先预测，或再按一次“揭晓”跳过。</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Each variant is warmed up and checked against a reference. The variants are then timed alternately until each median is steady. Times are medians, and whiskers span the middle half of the samples (the interquartile range). GB/s is 10⁹ bytes per second.</source>
        <translation>每个变体先预热，再与参考结果核对。随后各变体交替计时，直到各自的中位数稳定。时间取中位数，误差线覆盖中间一半的样本（四分位距）。GB/s 指每秒 10⁹ 字节。</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Caveats</source>
        <translation>注意事项</translation>
    </message>
    <message>
        <source>The history is free again, and nothing was lost.</source>
        <translation>历史记录已解除锁定，没有丢失任何内容。</translation>
    </message>
    <message>
        <source>The other machine stopped answering. The results received so far are kept, and the next run connects again.</source>
        <translation>另一台机器不再响应。已收到的结果已保留，下次运行会重新连接。</translation>
    </message>
    <message>
        <source>The connection was lost. The results received so far are kept, and the next run connects again.</source>
        <translation>连接已断开。已收到的结果已保留，下次运行会重新连接。</translation>
    </message>
    <message>
        <source>warpscope-cli on the other machine is older than this one. Install this release there too.</source>
        <translation>另一台机器上的 warpscope-cli 比本机的旧。请在那里也安装此版本。</translation>
    </message>
    <message>
        <source>warpscope-cli was not found on the other machine. Put it on the PATH there, or end the command prefix with its path.</source>
        <translation>在另一台机器上找不到 warpscope-cli。请把它加入那里的 PATH，或在命令前缀末尾写上它的路径。</translation>
    </message>
    <message>
        <source>The engine sent more than a run may hold: 64 MiB, 64 charts, or 4,096 metrics and notes.</source>
        <translation>引擎发送的内容超过了一次运行的上限：64 MiB、64 张图表，或 4,096 个指标和备注。</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>differs; not judged</source>
        <translation>有差异；不作判定</translation>
    </message>
    <message>
        <source>{whole} ({part})</source>
        <translation>{whole}（{part}）</translation>
    </message>
    <message>
        <source>not compared</source>
        <translation>未比较</translation>
    </message>
    <message>
        <source>{id} did not give the right answer.</source>
        <translation>{id} 没有给出正确答案。</translation>
    </message>
    <message>
        <source>Open that file.</source>
        <translation>请打开该文件。</translation>
    </message>
    <message>
        <source>Labelled runs</source>
        <translation>带标签的运行</translation>
    </message>
    <message>
        <source>Label or file</source>
        <translation>标签或文件</translation>
    </message>
    <message>
        <source>A GPU or CPU counts as slow if the whole middle half of its samples (the interquartile range) is below 80% of the usual speed for its model: the median, or the better of the middle two. The device menu lists each file&apos;s own runs.</source>
        <translation>如果一个 GPU 或 CPU 的中间一半样本（四分位距）全部低于同型号通常速度的 80%，就算作偏慢。通常速度是中位数，或中间两个值中较好的一个。设备菜单列出了每个文件各自的运行。</translation>
    </message>
    <message>
        <source>{count} speeds were judged, and {shown} of them are drawn.</source>
        <translation>共判定了 {count} 项速度，图中画出其中 {shown} 项。</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>GPUs {gpus}</source>
        <translation>GPU {gpus}</translation>
    </message>
    <message>
        <source>Every GPU</source>
        <translation>所有 GPU</translation>
    </message>
    <message>
        <source>Every pair of GPUs</source>
        <translation>所有 GPU 对</translation>
    </message>
    <message>
        <source>GPUs {one} and {other}</source>
        <translation>GPU {one} 和 {other}</translation>
    </message>
    <message>
        <source>{who}: slower. {what} went from {before} to {after}.</source>
        <translation>{who}：变慢。{what} 从 {before} 变为 {after}。</translation>
    </message>
    <message>
        <source>{who}: no result. {what} was {before}, and is now missing.</source>
        <translation>{who}：没有结果。{what} 原为 {before}，现在缺失。</translation>
    </message>
    <message>
        <source>{who}: no result. {what} was {before}, and now reads &quot;{why}&quot;.</source>
        <translation>{who}：没有结果。{what} 原为 {before}，现在显示“{why}”。</translation>
    </message>
    <message>
        <source>Device to device</source>
        <translation>设备到设备</translation>
    </message>
    <message>
        <source>GPU {from} to GPU {to}</source>
        <translation>GPU {from} 到 GPU {to}</translation>
    </message>
    <message>
        <source>Another program has locked the history. Finished runs will be stored as soon as it is free.</source>
        <translation>另一个程序锁定了历史记录。锁定一解除，已完成的运行就会存入。</translation>
    </message>
    <message>
        <source>The history was damaged, and has been rebuilt from the runs that could still be read. Runs kept: {count}. The damaged file is now {file}.</source>
        <translation>历史记录已损坏，现已用仍可读取的运行重建。保留的运行数：{count}。损坏的文件已移至 {file}。</translation>
    </message>
    <message>
        <source>Each metric, relative to {name}</source>
        <translation>各项指标与 {name} 之比</translation>
    </message>
    <message>
        <source>Each metric, relative to the first run that has it</source>
        <translation>各项指标与最先含有它的运行之比</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Each GPU and pair, the worst first</source>
        <translation>每个 GPU 和每对 GPU，最差的在前</translation>
    </message>
    <message>
        <source>Each GPU</source>
        <translation>每个 GPU</translation>
    </message>
    <message>
        <source>No difference in device or parameters is recorded.</source>
        <translation>记录中的设备和参数没有差异。</translation>
    </message>
    <message>
        <source>What changed: {list}.</source>
        <translation>变化之处：{list}。</translation>
    </message>
    <message>
        <source>What changed: {list}, and {count} more.</source>
        <translation>变化之处：{list}，另有 {count} 项。</translation>
    </message>
    <message>
        <source>From {first} to {last}, this is the worst change. {cause}</source>
        <translation>从 {first} 到 {last}，最严重的变化如下。{cause}</translation>
    </message>
    <message>
        <source>From {first} to {last}, the noise is unknown. {differing}</source>
        <translation>从 {first} 到 {last}，噪声未知。{differing}</translation>
    </message>
    <message>
        <source>From {first} to {last}, {real} of {sampled} sampled metrics differ by more than the noise. {differing}</source>
        <translation>从 {first} 到 {last}，{sampled} 个有样本的指标中有 {real} 个的差异超过噪声。{differing}</translation>
    </message>
    <message>
        <source>&quot;{id}&quot; cannot be overlaid. Only curves or bars with the same units can be.</source>
        <translation>“{id}”无法叠加。只有单位相同的曲线或条形图才能叠加。</translation>
    </message>
    <message>
        <source>Ratio: {metric}</source>
        <translation>比值：{metric}</translation>
    </message>
    <message>
        <source>A sweep needs finished runs with at least two values of a numeric parameter.</source>
        <translation>扫描需要已完成的运行，且某个数值参数至少有两个取值。</translation>
    </message>
    <message>
        <source>{metric} against {parameter}</source>
        <translation>{metric}随{parameter}的变化</translation>
    </message>
    <message>
        <source>A sweep of {parameter}. Only {count} of its {all} runs finished, and are drawn.</source>
        <translation>对 {parameter} 的扫描。{all} 次运行中只有 {count} 次完成并被画出。</translation>
    </message>
    <message>
        <source>The answer is not right in {doubted} of the {count} runs that are drawn.</source>
        <translation>图中的 {count} 次运行里，有 {doubted} 次的答案不正确。</translation>
    </message>
    <message>
        <source>These GPUs gave wrong data or a fault, so no speed is reported for them: {gpus}.</source>
        <translation>以下 GPU 数据有误或出现故障，因此不给出速度：{gpus}。</translation>
    </message>
    <message>
        <source>No GPU could be used.</source>
        <translation>没有可用的 GPU。</translation>
    </message>
    <message>
        <source>Checking GPU {gpu}</source>
        <translation>正在检查 GPU {gpu}</translation>
    </message>
    <message>
        <source>GPU {gpu} was not checked.</source>
        <translation>未检查 GPU {gpu}。</translation>
    </message>
    <message>
        <source>Use nvidia-smi to find the process that is using it, and try again when it is free.</source>
        <translation>请用 nvidia-smi 查看是谁在占用，待其空闲后重试。</translation>
    </message>
    <message>
        <source>Copies between the host and GPU {gpu} fail or deliver wrong data.</source>
        <translation>主机与 GPU {gpu} 之间的拷贝失败或数据有误。</translation>
    </message>
    <message>
        <source>Do not compute on this GPU. Reseat it and its riser, and look for Xid errors in the kernel log.</source>
        <translation>请勿用这块 GPU 计算。请重新插拔它及其转接板，并在内核日志中查找 Xid 错误。</translation>
    </message>
    <message>
        <source>Timing GPU {gpu}</source>
        <translation>正在为 GPU {gpu} 计时</translation>
    </message>
    <message>
        <source>GPU {gpu}, worker {n}</source>
        <translation>GPU {gpu}，工作线程 {n}</translation>
    </message>
    <message>
        <source>Host to device, from pinned memory</source>
        <translation>主机到设备，从锁页内存</translation>
    </message>
    <message>
        <source>Device to host, into pinned memory</source>
        <translation>设备到主机，到锁页内存</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>The GPUs keep their speed when all of them copy at once.</source>
        <translation>所有 GPU 同时拷贝时仍能保持速度。</translation>
    </message>
    <message>
        <source>In both directions, each keeps at least three quarters of the speed that it has alone.</source>
        <translation>每块 GPU 在两个方向上都至少保持单独拷贝时速度的四分之三。</translation>
    </message>
    <message>
        <source>GPUs {gpus} share a PCIe uplink.</source>
        <translation>GPU {gpus} 共用一条 PCIe 上行链路。</translation>
    </message>
    <message>
        <source>GPUs {gpus} share a path to host memory.</source>
        <translation>GPU {gpus} 共用一条通往主机内存的路径。</translation>
    </message>
    <message>
        <source>Tested in pairs, they slow each other down, although they are under different PCIe root ports.</source>
        <translation>两两测试时它们会互相拖慢，尽管它们位于不同的 PCIe 根端口下。</translation>
    </message>
    <message>
        <source>Tested in pairs, they slow each other down. The PCIe ports above them are hidden.</source>
        <translation>两两测试时它们会互相拖慢。其上游的 PCIe 端口不可见。</translation>
    </message>
    <message>
        <source>Tested in pairs, they slow each other down. All are under the PCIe root port {port}.</source>
        <translation>两两测试时它们会互相拖慢。它们都位于 PCIe 根端口 {port} 下。</translation>
    </message>
    <message>
        <source>The machine may be designed like this. Spread jobs that copy a lot of data over GPUs that do not share a path to the host.</source>
        <translation>这可能是机器本身的设计。请把拷贝量大的任务分散到不共用主机通路的 GPU 上。</translation>
    </message>
    <message>
        <source>GPUs {gpus} slow down when all GPUs copy at once, but they share no uplink.</source>
        <translation>GPU {gpus} 在全部同时拷贝时变慢，但并未共用上行链路。</translation>
    </message>
    <message>
        <source>No single other GPU slows them down, so the limit is probably the bandwidth of host memory.</source>
        <translation>没有哪一块 GPU 会单独拖慢它们，因此瓶颈很可能是主机内存的带宽。</translation>
    </message>
    <message>
        <source>Check that every memory channel of the host has a memory module.</source>
        <translation>请确认主机的每个内存通道都插有内存条。</translation>
    </message>
    <message>
        <source>GPU {gpu} copies host to device at {up}, and device to host at {down}. There is no other GPU to copy at the same time.</source>
        <translation>GPU {gpu} 主机到设备的速度为 {up}，设备到主机为 {down}。没有其他 GPU 可与它同时拷贝。</translation>
    </message>
    <message>
        <source>{count} GPUs upload at {total} together, and do not slow each other&apos;s uploads.</source>
        <translation>{count} 块 GPU 同时上传的总速度为 {total}，彼此的上传互不拖慢。</translation>
    </message>
    <message>
        <source>{count} GPUs upload at {total} together, which is {share} of the sum of their separate speeds: some share an uplink.</source>
        <translation>{count} 块 GPU 同时上传合计 {total}，为各自单独速度之和的 {share}：部分 GPU 共用上行链路。</translation>
    </message>
    <message>
        <source>{count} GPUs upload at {total} together, which is {share} of the sum of their separate speeds.</source>
        <translation>{count} 块 GPU 同时上传合计 {total}，为各自单独速度之和的 {share}。</translation>
    </message>
    <message>
        <source>each direction</source>
        <translation>每个方向</translation>
    </message>
    <message>
        <source>Each direction: {method}</source>
        <translation>每个方向：{method}</translation>
    </message>
    <message>
        <source>Upload: {method}</source>
        <translation>上传：{method}</translation>
    </message>
    <message>
        <source>Download: {method}</source>
        <translation>下载：{method}</translation>
    </message>
    <message>
        <source>With memory on NUMA node {node}, uploads reach {up} and downloads {down} of the speed that they have on the GPU&apos;s own node.</source>
        <translation>使用 NUMA 节点 {node} 时，上传和下载速度分别为使用 GPU 所在节点时的 {up} 和 {down}。</translation>
    </message>
    <message>
        <source>Copies with pinned memory on the two nodes were timed alternately.</source>
        <translation>对使用两个节点上锁页内存的拷贝交替计时。</translation>
    </message>
    <message>
        <source>Start your program on the GPU&apos;s NUMA node, for example with numactl.</source>
        <translation>请在 GPU 所在的 NUMA 节点上启动程序，例如使用 numactl。</translation>
    </message>
    <message>
        <source>Pinned, GPU&apos;s node</source>
        <translation>锁页，GPU 所在节点</translation>
    </message>
    <message>
        <source>Copy methods</source>
        <translation>拷贝方式</translation>
    </message>
    <message>
        <source>Copy engine or kernel, at {size}</source>
        <translation>拷贝引擎与核函数（{size}）</translation>
    </message>
    <message>
        <source>Latency of a small upload</source>
        <translation>小量上传的延迟</translation>
    </message>
    <message>
        <source>Latency of a small download</source>
        <translation>小量下载的延迟</translation>
    </message>
    <message>
        <source>Latency of one synchronised copy of {size}</source>
        <translation>一次 {size} 拷贝的延迟（含同步）</translation>
    </message>
    <message>
        <source>The all-cards mode compares GPUs, so it needs a GPU.</source>
        <translation>all-cards 模式用于比较各 GPU，因此需要 GPU。</translation>
    </message>
    <message>
        <source>A copy needs room in the cache for both its source and its destination, so the speed begins to fall at half of each cache&apos;s size.</source>
        <translation>拷贝的源和目标都占用缓存，因此数据量达到各级缓存的一半时，速度就开始下降。</translation>
    </message>
    <message>
        <source>How fast copies of each size run: host to device, device to host and device to device.</source>
        <translation>各种大小的拷贝有多快：主机到设备、设备到主机，以及设备到设备。</translation>
    </message>
    <message>
        <source>A sweep times each copy size and each kind of host memory. The all-cards mode times each GPU alone, and all GPUs at once. The monitor repeats copies until it is stopped.</source>
        <translation>扫描会对每种拷贝大小和每类主机内存计时。all-cards 模式对各 GPU 单独计时，也对所有 GPU 同时拷贝计时。监测会反复拷贝，直到被停止。</translation>
    </message>
    <message>
        <source>All GPUs</source>
        <translation>所有 GPU</translation>
    </message>
    <message>
        <source>A sweep doubles the size from 1 KiB up to this value. The other modes copy only this size, capped at 64 MiB.</source>
        <translation>扫描时，大小从 1 KiB 倍增至此值。其他模式只拷贝这一种大小，最多 64 MiB。</translation>
    </message>
    <message>
        <source>The monitor stops by itself after this many seconds.</source>
        <translation>经过这么多秒后，监测自动结束。</translation>
    </message>
    <message>
        <source>The NUMA node for the host memory and for the thread that issues the copies. The default is the GPU&apos;s own node.</source>
        <translation>主机内存以及发起拷贝的线程所在的 NUMA 节点。默认为 GPU 所在的节点。</translation>
    </message>
    <message>
        <source>the GPU&apos;s</source>
        <translation>同 GPU</translation>
    </message>
    <message>
        <source>&quot;{method}&quot; was left out. {why}</source>
        <translation>已略过“{method}”。{why}</translation>
    </message>
    <message>
        <source>The GPU&apos;s own NUMA node was not compared. {why}</source>
        <translation>未与 GPU 所在的 NUMA 节点比较。{why}</translation>
    </message>
    <message>
        <source>Repeated copies of {size}</source>
        <translation>反复拷贝 {size}</translation>
    </message>
    <message>
        <source>In {time} of verified copies, the speed has not fallen below {first}.</source>
        <translation>在 {time} 经校验的拷贝中，速度从未低于 {first}。</translation>
    </message>
    <message>
        <source>In {time} of verified copies, uploads have not fallen below {first}, nor downloads below {second}.</source>
        <translation>在 {time} 经校验的拷贝中，上传从未低于 {first}，下载从未低于 {second}。</translation>
    </message>
    <message>
        <source>There is no NUMA node {node} with memory. The nodes with memory are: {nodes}.</source>
        <translation>不存在带内存的 NUMA 节点 {node}。带内存的节点有：{nodes}。</translation>
    </message>
    <message>
        <source>Sysfs reports no NUMA node for the GPU.</source>
        <translation>Sysfs 未给出 GPU 所在的 NUMA 节点。</translation>
    </message>
    <message>
        <source>The host memory and the host thread for GPU {gpu} are on NUMA node {node}.</source>
        <translation>GPU {gpu} 所用的主机内存和主机线程位于 NUMA 节点 {node}。</translation>
    </message>
    <message>
        <source>The GPU is on node {node}.</source>
        <translation>GPU 位于节点 {node}。</translation>
    </message>
    <message>
        <source>The host memory for GPU {gpu} was not bound to a NUMA node, so the operating system chose its place.</source>
        <translation>GPU {gpu} 所用的主机内存未绑定到 NUMA 节点，其位置由操作系统决定。</translation>
    </message>
    <message>
        <source>On a host with several CPU sockets, try each --numa-node, or start Warpscope under numactl.</source>
        <translation>在多路主机上，请逐个尝试 --numa-node，或用 numactl 启动 Warpscope。</translation>
    </message>
    <message>
        <source>half the peak bandwidth, {rate}</source>
        <translation>峰值带宽的一半，{rate}</translation>
    </message>
    <message>
        <source>Over the PCIe link, one direction at a time</source>
        <translation>经 PCIe 链路，每次一个方向</translation>
    </message>
    <message>
        <source>Fixed cost of a queued upload</source>
        <translation>一次排队上传的固定开销</translation>
    </message>
    <message>
        <source>Bandwidth without the fixed cost</source>
        <translation>扣除固定开销后的带宽</translation>
    </message>
    <message>
        <source>Size that reaches half speed</source>
        <translation>达到半速的大小</translation>
    </message>
    <message>
        <source>device-to-device copy</source>
        <translation>设备到设备拷贝</translation>
    </message>
    <message>
        <source>Device to device, bytes counted once</source>
        <translation>设备到设备，字节只计一次</translation>
    </message>
    <message>
        <source>a pageable one</source>
        <translation>可分页内存的拷贝</translation>
    </message>
    <message>
        <source>A pinned host-to-device copy of {size} runs at {rate}, which is {share} of the PCIe link&apos;s raw rate. It {gain}.</source>
        <translation>从锁页内存把 {size} 由主机拷贝到设备，速度为 {rate}，即 PCIe 链路原始速率的 {share}。它{gain}。</translation>
    </message>
    <message>
        <source>A pinned host-to-device copy of {size} runs at {rate}. It {gain}.</source>
        <translation>从锁页内存把 {size} 由主机拷贝到设备，速度为 {rate}。它{gain}。</translation>
    </message>
    <message>
        <source>Runs one small kernel in each stream, and adds streams until the GPU is full.</source>
        <translation>每个流运行一个小核函数，不断增加流，直到 GPU 占满。</translation>
    </message>
    <message>
        <source>Each stream runs one kernel of 8 blocks on its own 1,024 floats.</source>
        <translation>每个流运行一个含 8 个线程块的核函数，处理各自的 1,024 个单精度数。</translation>
    </message>
    <message>
        <source>waiting for each in turn</source>
        <translation>逐个启动并等待</translation>
    </message>
    <message>
        <source>With one stream, nothing overlaps. {best}</source>
        <translation>只有一个流时，没有任何重叠。{best}</translation>
    </message>
    <message>
        <source>Launching {k} kernels in separate streams {gain}. They hardly overlap on the timeline, so streams save little but the waits.</source>
        <translation>在各自的流中启动 {k} 个核函数，{gain}。它们在时间线上几乎不重叠，所以流省下的主要只是等待。</translation>
    </message>
    <message>
        <source>Launching {k} kernels in separate streams {gain}. {best}</source>
        <translation>在各自的流中启动 {k} 个核函数，{gain}。{best}</translation>
    </message>
    <message>
        <source>Timing each stream count</source>
        <translation>正在为各流数计时</translation>
    </message>
    <message>
        <source>Best on this GPU</source>
        <translation>本 GPU 最佳</translation>
    </message>
    <message>
        <source>The best speed-up is {best}, with {count} streams.</source>
        <translation>最高加速比为 {best}，出现在 {count} 个流时。</translation>
    </message>
    <message>
        <source>No number of streams gains anything measurable.</source>
        <translation>无论用多少个流，都没有可测出的收益。</translation>
    </message>
    <message>
        <source>The GPUs in this machine</source>
        <translation>本机的 GPU</translation>
    </message>
    <message>
        <source>Each GPU&apos;s properties, how it is connected, and whether it responds.</source>
        <translation>每块 GPU 的属性、连接方式，以及是否响应。</translation>
    </message>
    <message>
        <source>How each pair of GPUs is connected</source>
        <translation>GPU 两两之间的连接方式</translation>
    </message>
    <message>
        <source>GPU {gpu} could not be opened.</source>
        <translation>无法打开 GPU {gpu}。</translation>
    </message>
    <message>
        <source>Data that was copied to the GPU and back came back changed.</source>
        <translation>拷贝到 GPU 再拷回的数据发生了变化。</translation>
    </message>
    <message>
        <source>GPU {gpu} responds.</source>
        <translation>GPU {gpu} 响应正常。</translation>
    </message>
    <message>
        <source>Data that was copied to the GPU and back came back intact.</source>
        <translation>拷贝到 GPU 再拷回的数据完好无损。</translation>
    </message>
    <message>
        <source>GPU {gpu} does not work.</source>
        <translation>GPU {gpu} 无法正常工作。</translation>
    </message>
    <message>
        <source>Do not compute on this GPU. Look for Xid errors in the kernel log.</source>
        <translation>请勿用这块 GPU 计算。请在内核日志中查找 Xid 错误。</translation>
    </message>
    <message>
        <source>Testing GPU {gpu}</source>
        <translation>正在测试 GPU {gpu}</translation>
    </message>
    <message>
        <source>Total multiprocessors</source>
        <translation>多处理器总数</translation>
    </message>
    <message>
        <source>Total GPU memory</source>
        <translation>显存总量</translation>
    </message>
    <message>
        <source>Only {good} of {count} GPUs work.</source>
        <translation>{count} 块 GPU 中只有 {good} 块正常。</translation>
    </message>
    <message>
        <source>No GPU could be opened. {why}</source>
        <translation>无法打开任何 GPU。{why}</translation>
    </message>
    <message>
        <source>There is one {name}, and it responds.</source>
        <translation>有一块 {name}，响应正常。</translation>
    </message>
    <message>
        <source>{good} of {count} GPUs respond.</source>
        <translation>{count} 块 GPU 中有 {good} 块响应正常。</translation>
    </message>
    <message>
        <source>Makes seven harmless CUDA mistakes on purpose, and shows where each is reported.</source>
        <translation>故意犯下七个无害的 CUDA 错误，并显示各自在何处报出。</translation>
    </message>
    <message>
        <source>Stay within the GPU&apos;s limit of {most} threads per block, and launch more blocks.</source>
        <translation>不要超过 GPU 每个线程块 {most} 个线程的上限，改为启动更多线程块。</translation>
    </message>
    <message>
        <source>Query the free memory with cudaMemGetInfo, and process the data in chunks.</source>
        <translation>用 cudaMemGetInfo 查询可用显存，并分批处理数据。</translation>
    </message>
    <message>
        <source>GPUs are numbered from 0 to one less than the count from cudaGetDeviceCount.</source>
        <translation>GPU 的编号从 0 到 cudaGetDeviceCount 所得数量减一。</translation>
    </message>
    <message>
        <source>The destination is the first argument. cudaMemcpyDefault infers the direction from the pointers.</source>
        <translation>第一个参数是目标。cudaMemcpyDefault 会根据指针推断方向。</translation>
    </message>
    <message>
        <source>No call reports an error, yet {count} elements are wrong. Check the result, or run compute-sanitizer.</source>
        <translation>没有任何调用报错，却有 {count} 个元素出错。请校验结果，或运行 compute-sanitizer。</translation>
    </message>
    <message>
        <source>The next synchronisation returns {code}: {meaning}. Check what it returns.</source>
        <translation>下一次同步返回 {code}：{meaning}。请检查其返回值。</translation>
    </message>
    <message>
        <source>Of {all} deliberate mistakes, CUDA reported {reported}, and {silent} silently gave a wrong result. Every fix then worked.</source>
        <translation>故意犯下的 {all} 个错误中，CUDA 报告了 {reported} 个，有 {silent} 个悄然给出错误结果。各项修正随后均已奏效。</translation>
    </message>
    <message>
        <source>Which thread handles which element, and where on the GPU it runs.</source>
        <translation>哪个线程处理哪个元素，又在 GPU 的何处运行。</translation>
    </message>
    <message>
        <source>How many dimensions the data, the grid and its blocks have.</source>
        <translation>数据、网格及其线程块的维数。</translation>
    </message>
    <message>
        <source>Which property of a thread its cell&apos;s colour and number show.</source>
        <translation>单元格的颜色和数字表示其线程的哪项信息。</translation>
    </message>
    <message>
        <source>Threads per block along x.</source>
        <translation>线程块在 x 方向的线程数。</translation>
    </message>
    <message>
        <source>Threads per block along y.</source>
        <translation>线程块在 y 方向的线程数。</translation>
    </message>
    <message>
        <source>Threads per block along z.</source>
        <translation>线程块在 z 方向的线程数。</translation>
    </message>
    <message>
        <source>{blocks} blocks of {each} threads cover {elements} elements, with {spare} threads to spare. They ran on {used} of the GPU&apos;s {all} multiprocessors.</source>
        <translation>{blocks} 个线程块（每块 {each} 个线程）覆盖 {elements} 个元素，多出 {spare} 个线程。它们用到了 GPU {all} 个多处理器中的 {used} 个。</translation>
    </message>
    <message>
        <source>Arrival order</source>
        <translation>到达顺序</translation>
    </message>
    <message>
        <source>The threads of a warp print their lines together. Blocks print in no fixed order.</source>
        <translation>同一线程束的各行一起打印，线程块的顺序则不确定。</translation>
    </message>
    <message>
        <source>Timing every block size</source>
        <translation>正在为各线程块大小计时</translation>
    </message>
    <message>
        <source>Theoretical occupancy, from the CUDA runtime</source>
        <translation>CUDA 运行时给出的理论占用率</translation>
    </message>
    <message>
        <source>index = {bx} × {X} + {tx} = {index}, and there are only {width} elements. The guard stops it from writing past the end of the array.</source>
        <translation>index = {bx} × {X} + {tx} = {index}，而元素只有 {width} 个。边界检查阻止了它越界写入。</translation>
    </message>
    <message>
        <source>x = {bx} × {X} + {tx} = {x} and y = {by} × {Y} + {ty} = {y} lie outside the {width} × {height} elements. The guard stops it from writing to index {index}, which is another thread&apos;s or past the end of the array.</source>
        <translation>x = {bx} × {X} + {tx} = {x}，y = {by} × {Y} + {ty} = {y}，位于 {width} × {height} 个元素之外。边界检查阻止了它写入索引 {index}，该位置属于其他线程或已超出数组。</translation>
    </message>
    <message>
        <source>x = {bx} × {X} + {tx} = {x}, y = {by} × {Y} + {ty} = {y} and z = {bz} × {Z} + {tz} = {z} lie outside the data. The guard stops it from writing to index {index}, which is another thread&apos;s or past the end of the array.</source>
        <translation>x = {bx} × {X} + {tx} = {x}，y = {by} × {Y} + {ty} = {y}，z = {bz} × {Z} + {tz} = {z}，位于数据之外。边界检查阻止了它写入索引 {index}，该位置属于其他线程或已超出数组。</translation>
    </message>
    <message>
        <source>Click a thread to see how it computes its index. Pale threads lie past the end of the data.</source>
        <translation>点击线程可查看它如何算出索引。浅色的线程已超出数据末尾。</translation>
    </message>
    <message>
        <source>Overlapping CPU and GPU work</source>
        <translation>CPU 与 GPU 的工作重叠</translation>
    </message>
    <message>
        <source>Compares doing the CPU&apos;s share of the work before the kernel launch and while the kernel runs.</source>
        <translation>比较 CPU 分担的工作在核函数启动前完成与在核函数运行期间完成的差别。</translation>
    </message>
    <message>
        <source>The GPU adds n numbers, and the CPU adds n divided by this ratio.</source>
        <translation>GPU 对 n 个数做加法，CPU 处理的个数为 n 除以此比例。</translation>
    </message>
    <message>
        <source>The length n of the arrays, which are already in GPU memory.</source>
        <translation>数组的长度 n。数组已在显存中。</translation>
    </message>
    <message>
        <source>GPU elements / CPU elements</source>
        <translation>GPU 元素数 / CPU 元素数</translation>
    </message>
    <message>
        <source>serial time / overlapped time</source>
        <translation>串行耗时 / 重叠耗时</translation>
    </message>
    <message>
        <source>Speed-up against the GPU-to-CPU work ratio</source>
        <translation>加速比随 GPU 与 CPU 工作量之比的变化</translation>
    </message>
    <message>
        <source>Timing each ratio</source>
        <translation>正在为各比例计时</translation>
    </message>
    <message>
        <source>doing it before the launch</source>
        <translation>在启动前完成</translation>
    </message>
    <message>
        <source>Doing the CPU&apos;s work during the kernel {gain}. The best speed-up, at a ratio of {ratio}, is {best}.</source>
        <translation>在核函数运行期间完成 CPU 的工作，{gain}。比值为 {ratio} 时加速比最高：{best}。</translation>
    </message>
    <message>
        <source>Doing the CPU&apos;s work during the kernel {gain}.</source>
        <translation>在核函数运行期间完成 CPU 的工作，{gain}。</translation>
    </message>
    <message>
        <source>Checks the results of Thrust, cuBLAS, cuSOLVER and cuRAND, and times them.</source>
        <translation>校验 Thrust、cuBLAS、cuSOLVER 和 cuRAND 的结果，并为它们计时。</translation>
    </message>
    <message>
        <source>The seed of cuRAND&apos;s random number generator.</source>
        <translation>cuRAND 随机数生成器的种子。</translation>
    </message>
    <message>
        <source>{count} of the {all} libraries ran, and each gave the known answers. The metrics are their best speeds on this GPU.</source>
        <translation>{all} 个库中运行了 {count} 个，均给出已知答案。各项指标是它们在此 GPU 上的最佳速度。</translation>
    </message>
    <message>
        <source>cuBLAS: matrix product in double</source>
        <translation>cuBLAS：双精度矩阵乘积</translation>
    </message>
    <message>
        <source>cuSOLVER: Hermitian eigenvalues</source>
        <translation>cuSOLVER：厄米矩阵特征值</translation>
    </message>
    <message>
        <source>On the GPU</source>
        <translation>在 GPU 上</translation>
    </message>
    <message>
        <source>Simulates an argon crystal on the CPU, on the CPU and GPU together, and on the GPU alone.</source>
        <translation>分别用 CPU、CPU 与 GPU 协同、仅用 GPU 模拟氩晶体。</translation>
    </message>
    <message>
        <source>Unit cells along each edge of the crystal, with four atoms per cell. With fewer than 5, an atom would interact with two periodic images of the same neighbour.</source>
        <translation>晶体每条边上的晶胞数，每个晶胞含四个原子。小于 5 时，一个原子会与同一邻居的两个周期镜像相互作用。</translation>
    </message>
    <message>
        <source>Time steps of 5 fs. The run takes this many with the thermostat on, and as many again with it off.</source>
        <translation>时间步数，每步 5 fs。先开启恒温器运行这么多步，再关闭恒温器运行同样多步。</translation>
    </message>
    <message>
        <source>Energy per atom</source>
        <translation>每原子能量</translation>
    </message>
    <message>
        <source>&quot;{variant}&quot; ran {steps} steps within its time limit.</source>
        <translation>“{variant}”在时限内完成了 {steps} 步。</translation>
    </message>
    <message>
        <source>&quot;{variant}&quot; ran {steps} steps within its time limit. None of them rebuilt the neighbour lists, so its speed leaves out that cost.</source>
        <translation>“{variant}”在时限内运行了 {steps} 步。其中没有一步重建邻居列表，所以它的速度不含这项开销。</translation>
    </message>
    <message>
        <source>Atom·steps a second: {variant}</source>
        <translation>每秒原子·步数：{variant}</translation>
    </message>
    <message>
        <source>&quot;{variant}&quot; ran the whole simulation. The others made short runs from its final state.</source>
        <translation>“{variant}”运行了整个模拟。其他实现从它的最终状态出发，只作短时间运行。</translation>
    </message>
    <message>
        <source>Measured in a separate run that synchronises with the GPU after each stage.</source>
        <translation>测自另一次运行，其中每个阶段后都与 GPU 同步。</translation>
    </message>
    <message>
        <source>Measured in a separate, short run, so the stages need not add up to the step&apos;s time above.</source>
        <translation>在另一次短时间运行中测得，所以各阶段之和不一定等于上面的每步时间。</translation>
    </message>
    <message>
        <source>RTX 2070, all on GPU</source>
        <translation>RTX 2070，全在 GPU</translation>
    </message>
    <message>
        <source>Running with the thermostat off</source>
        <translation>正在关闭恒温器的状态下运行</translation>
    </message>
    <message>
        <source>Total energy per atom</source>
        <translation>每原子总能量</translation>
    </message>
    <message>
        <source>Potential energy per atom</source>
        <translation>每原子势能</translation>
    </message>
    <message>
        <source>Energy fluctuation</source>
        <translation>能量涨落</translation>
    </message>
    <message>
        <source>Neighbour list rebuilds</source>
        <translation>邻居列表重建次数</translation>
    </message>
    <message>
        <source>At {temperature} the {atoms} atoms keep their lattice. A step takes {time}, and {rebuilds} of {steps} steps rebuilt the neighbour lists.</source>
        <translation>在 {temperature} 下，{atoms} 个原子保持晶格结构。每步耗时 {time}，{steps} 步中有 {rebuilds} 步重建了邻居列表。</translation>
    </message>
    <message>
        <source>At {temperature} the {atoms} atoms have melted. A step takes {time}, and {rebuilds} of {steps} steps rebuilt the neighbour lists.</source>
        <translation>在 {temperature} 下，{atoms} 个原子已熔化。每步耗时 {time}，{steps} 步中有 {rebuilds} 步重建了邻居列表。</translation>
    </message>
    <message>
        <source>Finds each point&apos;s neighbours: with atomics, without them, and with a cell list.</source>
        <translation>查找每个点的邻居：用原子操作、不用原子操作，以及用元胞列表。</translation>
    </message>
    <message>
        <source>An XYZ file, or a table with a point on each line: x and y, or x, y and z.</source>
        <translation>XYZ 文件，或每行一个点的表格：x 和 y，或 x、y 和 z。</translation>
    </message>
    <message>
        <source>How many neighbours each list can hold. A point with more is an error.</source>
        <translation>每个列表可容纳的邻居数。某点的邻居数超出时会报错。</translation>
    </message>
    <message>
        <source>All pairs on the GPU</source>
        <translation>在 GPU 上遍历所有点对</translation>
    </message>
    <message>
        <source>{count} lists of {capacity} entries each would exceed the limit of {limit} entries in all. Lower the cut-off or the capacity.</source>
        <translation>{count} 个容量为 {capacity} 的列表将超过 {limit} 项的上限。请减小截断半径或容量。</translation>
    </message>
    <message>
        <source>Distribution of neighbour counts</source>
        <translation>邻居数的分布</translation>
    </message>
    <message>
        <source>{variant}: skipped, as it takes too long above {limit} points.</source>
        <translation>{variant}：已跳过，超过 {limit} 个点时耗时过长。</translation>
    </message>
    <message>
        <source>Some distances are so close to the cut-off that rounding affects the result. In double precision there are {pairs} pairs.</source>
        <translation>有些距离非常接近截断半径，结果取决于舍入。双精度下有 {pairs} 对。</translation>
    </message>
    <message>
        <source>the slowest ({name})</source>
        <translation>最慢者（{name}）</translation>
    </message>
    <message>
        <source>Every search finds the same {pairs} pairs among {points} points. The fastest ({best}) {gain}.</source>
        <translation>每种搜索都在 {points} 个点中找到同样的 {pairs} 对。最快者（{best}）{gain}。</translation>
    </message>
    <message>
        <source>Copies data to the GPU, runs a kernel and copies the result back: in one piece, and in overlapping chunks.</source>
        <translation>把数据拷贝到 GPU、运行核函数、再把结果拷回：整体执行与分段重叠执行。</translation>
    </message>
    <message>
        <source>The size in bytes of each array of floats.</source>
        <translation>每个单精度数组的字节数。</translation>
    </message>
    <message>
        <source>How many times the kernel repeats its arithmetic for each float.</source>
        <translation>核函数对每个单精度数重复运算的次数。</translation>
    </message>
    <message>
        <source>The kind of host memory that the copies use. Write-combined memory is slow for the CPU to read, so it holds only the input.</source>
        <translation>拷贝所用的主机内存类型。CPU 读取写合并内存很慢，因此它只存放输入。</translation>
    </message>
    <message>
        <source>Captures all the copies and kernel launches once, as a CUDA graph, which a single call then launches.</source>
        <translation>把所有拷贝和核函数启动一次性捕获为 CUDA 图，之后只需一次调用即可启动。</translation>
    </message>
    <message>
        <source>The size was rounded down to {count} whole floats.</source>
        <translation>大小已向下取整为 {count} 个完整的单精度数。</translation>
    </message>
    <message>
        <source>CUDA events cannot time the operations inside this graph, so the timeline shows the same work issued as separate calls.</source>
        <translation>CUDA 事件无法为此图内部的操作计时，因此时间线显示的是逐个调用提交的相同工作。</translation>
    </message>
    <message>
        <source>Measured with pinned memory, separate calls and no mistake.</source>
        <translation>测量时使用锁页内存和逐个调用，且不含错误做法。</translation>
    </message>
    <message>
        <source>Breadth-first time / depth-first time</source>
        <translation>广度优先耗时 / 深度优先耗时</translation>
    </message>
    <message>
        <source>In dimmed cells, the two orders differ by less than the measurement noise.</source>
        <translation>在变暗的单元格中，两种顺序的差异小于测量噪声。</translation>
    </message>
    <message>
        <source>using one</source>
        <translation>只用一个时</translation>
    </message>
    <message>
        <source>pageable memory</source>
        <translation>可分页内存</translation>
    </message>
    <message>
        <source>With one stream, nothing overlaps. Pinned memory alone {pinning}.</source>
        <translation>只有一个流时，没有任何重叠。仅改用锁页内存，{pinning}。</translation>
    </message>
    <message>
        <source>Using {k} streams {overlap}: the extra operations cost more than overlap saves.</source>
        <translation>使用 {k} 个流，{overlap}：多出的操作的开销超过了重叠省下的时间。</translation>
    </message>
    <message>
        <source>Using {k} streams {overlap}. Pinned memory alone {pinning}.</source>
        <translation>使用 {k} 个流，{overlap}。仅改用锁页内存，{pinning}。</translation>
    </message>
    <message>
        <source>{k}, pageable</source>
        <translation>{k}，可分页</translation>
    </message>
    <message>
        <source>Bidirectional copy slowdown</source>
        <translation>双向拷贝的减速比</translation>
    </message>
    <message>
        <source>Separate calls, with no mistake</source>
        <translation>逐个调用，无错误做法</translation>
    </message>
    <message>
        <source>the correct version</source>
        <translation>正确做法</translation>
    </message>
    <message>
        <source>the pinned version</source>
        <translation>锁页版本</translation>
    </message>
    <message>
        <source>With pageable memory and the mistake, the job {cost}. {why}</source>
        <translation>使用可分页内存又有这个错误时，任务{cost}。{why}</translation>
    </message>
    <message>
        <source>With the mistake, the job {cost}. {why}</source>
        <translation>有这个错误时，任务{cost}。{why}</translation>
    </message>
    <message>
        <source>Without pinning, the job {cost}. {why}</source>
        <translation>不锁页时，任务{cost}。{why}</translation>
    </message>
    <message>
        <source>The results were read before they arrived, so they are wrong. The times and the timeline are those of checked runs that wait for the GPU.</source>
        <translation>结果尚未到达就被读取，所以是错的。各项时间和时间线来自等待了 GPU 且经过检查的运行。</translation>
    </message>
    <message>
        <source>No time is reported: {wrong} of the values were read before they arrived. {why}</source>
        <translation>不给出耗时：{wrong} 的值在到达之前就被读取了。{why}</translation>
    </message>
    <message>
        <source>No time is reported: the values were right only because a copy to pageable memory blocks the host. {why}</source>
        <translation>不报告时间：数值正确只是因为拷贝到可分页内存会阻塞主机。{why}</translation>
    </message>
    <message>
        <source>No time is reported: the values were right only because the GPU happened to finish first. {why}</source>
        <translation>不给出耗时：读到的值正确，只是因为 GPU 恰好先完成了。{why}</translation>
    </message>
    <message>
        <source>It would take {time}, against {serial} in one stream. All copies share one queue, so a download that waits for its kernel blocks the next upload.</source>
        <translation>预计耗时 {time}，单流则为 {serial}。所有拷贝共用一个队列，因此等待核函数的下载会阻塞下一次上传。</translation>
    </message>
    <message>
        <source>How many milliseconds this step takes for all the data, with nothing else running on the GPU.</source>
        <translation>GPU 上没有其他工作时，此步骤处理全部数据所需的毫秒数。</translation>
    </message>
    <message>
        <source>Predicts the speed-up from streams, given the times of upload, kernel and download. It needs no GPU.</source>
        <translation>根据上传、核函数和下载的耗时，预测使用流能获得的加速比。无需 GPU。</translation>
    </message>
    <message>
        <source>A copy engine moves data between host and GPU. With only one, uploads and downloads share a queue.</source>
        <translation>拷贝引擎负责在主机与 GPU 之间传输数据。只有一个时，上传和下载共用一个队列。</translation>
    </message>
    <message>
        <source>How many times slower an upload and a download each run while they overlap.</source>
        <translation>上传和下载重叠时，各自的耗时变为原来的多少倍。</translation>
    </message>
    <message>
        <source>A fixed time added to every copy and kernel, during which its copy or compute engine is busy.</source>
        <translation>每次拷贝和每个核函数额外花费的固定时间，其间对应的拷贝引擎或计算引擎被占用。</translation>
    </message>
    <message>
        <source>Data checks, word by word, in each direction</source>
        <translation>双向逐字校验</translation>
    </message>
    <message>
        <source>Ping-pong copies, and kernels that double each other&apos;s data</source>
        <translation>乒乓拷贝，以及互将对方数据加倍的核函数</translation>
    </message>
    <message>
        <source>Doubling test</source>
        <translation>加倍测试</translation>
    </message>
    <message>
        <source>The chosen pair, by copy size</source>
        <translation>所选 GPU 对，随大小的变化</translation>
    </message>
    <message>
        <source>Unidirectional</source>
        <translation>单向</translation>
    </message>
    <message>
        <source>GPU {from} to {to}, direct</source>
        <translation>GPU {from} 到 {to}，直接</translation>
    </message>
    <message>
        <source>GPU {from} to {to}, staged</source>
        <translation>GPU {from} 到 {to}，中转</translation>
    </message>
    <message>
        <source>Bidirectional</source>
        <translation>双向</translation>
    </message>
    <message>
        <source>Four real GPUs</source>
        <translation>四块真实 GPU</translation>
    </message>
    <message>
        <source>GPU to GPU</source>
        <translation>GPU 互传</translation>
    </message>
    <message>
        <source>Whether each pair of GPUs has peer-to-peer (P2P) access, how fast it copies, and whether the data arrives intact.</source>
        <translation>每对 GPU 是否支持对等（P2P）访问、拷贝有多快，以及数据是否完好到达。</translation>
    </message>
    <message>
        <source>The copy size for the bandwidth maps and for the ping-pong test.</source>
        <translation>带宽图和乒乓测试所用的拷贝大小。</translation>
    </message>
    <message>
        <source>How many copies the ping-pong test makes, back and forth between two GPUs.</source>
        <translation>乒乓测试在两块 GPU 之间来回拷贝的总次数。</translation>
    </message>
    <message>
        <source>A pair that takes longer than this counts as hung. Its process is killed, and the other pairs are still tested.</source>
        <translation>用时超过此值的 GPU 对视为挂起。其进程会被终止，其余各对照常测试。</translation>
    </message>
    <message>
        <source>With --to, chooses the pair whose curve is drawn: this is its row in the maps, counted from 0.</source>
        <translation>与 --to 配合，选择要绘制哪一对的曲线：此值是它在图中的行号，从 0 开始。</translation>
    </message>
    <message>
        <source>device</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>What cudaPointerGetAttributes reports for each pointer</source>
        <translation>cudaPointerGetAttributes 对各指针的报告</translation>
    </message>
    <message>
        <source>One GPU</source>
        <translation>单块 GPU</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>on GPU {gpu}</source>
        <translation>在 GPU {gpu} 上</translation>
    </message>
    <message>
        <source>cudaMemcpyDefault by kind of memory, GB/s</source>
        <translation>各类内存之间的 cudaMemcpyDefault，GB/s</translation>
    </message>
    <message>
        <source>Copying between every two kinds of memory</source>
        <translation>各类内存两两之间的拷贝</translation>
    </message>
    <message>
        <source>A kernel copies it into GPU memory</source>
        <translation>核函数把它拷贝到显存</translation>
    </message>
    <message>
        <source>A kernel reads the GPU</source>
        <translation>核函数读取显存</translation>
    </message>
    <message>
        <source>With one GPU there is no pair to test. A kernel copies into GPU memory at {host} from pinned host memory, and at {gpu} from GPU memory.</source>
        <translation>只有一块 GPU，没有可测试的 GPU 对。核函数向显存拷贝数据时，从锁页主机内存拷贝的速度为 {host}，从显存拷贝为 {gpu}。</translation>
    </message>
    <message>
        <source>reading with a kernel</source>
        <translation>用核函数读取</translation>
    </message>
    <message>
        <source>writing with a kernel</source>
        <translation>用核函数写入</translation>
    </message>
    <message>
        <source>running the ping-pong test</source>
        <translation>进行乒乓测试</translation>
    </message>
    <message>
        <source>opening the GPUs</source>
        <translation>打开 GPU</translation>
    </message>
    <message>
        <source>Testing GPUs {one} and {other}</source>
        <translation>正在测试 GPU {one} 和 {other}</translation>
    </message>
    <message>
        <source>The tests of GPU pairs were skipped.</source>
        <translation>已跳过 GPU 对测试。</translation>
    </message>
    <message>
        <source>Only one GPU was chosen.</source>
        <translation>只选择了一块 GPU。</translation>
    </message>
    <message>
        <source>This machine has one GPU.</source>
        <translation>本机只有一块 GPU。</translation>
    </message>
    <message>
        <source>Choose all GPUs.</source>
        <translation>请选择所有 GPU。</translation>
    </message>
    <message>
        <source>To run the pair tests on a single GPU, name it twice: --device 0,0.</source>
        <translation>若要在单块 GPU 上运行成对测试，可将它指定两次：--device 0,0。</translation>
    </message>
    <message>
        <source>The data arrives intact for {sound} of {count} pairs.</source>
        <translation>{count} 对 GPU 中有 {sound} 对的数据完好到达。</translation>
    </message>
    <message>
        <source>Every word was checked after staged copies and, where there is peer access, after direct copies, kernel reads and kernel writes.</source>
        <translation>中转拷贝后逐字校验；可互访时，直接拷贝、核函数读取和核函数写入后也逐字校验。</translation>
    </message>
    <message>
        <source>A GPU is named twice. That pair&apos;s copies stay inside one GPU, so their speeds say nothing about a link between GPUs.</source>
        <translation>有一块 GPU 被指定了两次。这一对的拷贝都在同一块 GPU 内部，其速度不能反映 GPU 之间的链路。</translation>
    </message>
    <message>
        <source>Use nvidia-smi to find the process that is using them, and try again when they are free.</source>
        <translation>请用 nvidia-smi 查看是谁在占用，待它们空闲后重试。</translation>
    </message>
    <message>
        <source>After {deadline} they were still {stage}, so their process was killed. {settings}</source>
        <translation>{deadline} 后它们仍在{stage}，因此进程已被终止。{settings}</translation>
    </message>
    <message>
        <source>The data was wrong after: {checks}. {settings}</source>
        <translation>以下操作后数据有误：{checks}。{settings}</translation>
    </message>
    <message>
        <source>{value} (GPU {from} to {to})</source>
        <translation>{value}（GPU {from} 到 {to}）</translation>
    </message>
    <message>
        <source>The data arrives intact.</source>
        <translation>数据完好到达。</translation>
    </message>
    <message>
        <source>Both ends are the same GPU. The data arrives intact, but it crosses no link, so the speed is that of GPU memory.</source>
        <translation>两端是同一块 GPU。数据完好到达，但未经过任何链路，所以测得的是显存的速度。</translation>
    </message>
    <message>
        <source>{intact} No tested pair has peer access, and the slowest copy through the host runs at {staged}.</source>
        <translation>{intact}测试过的 GPU 对都不支持对等访问，经主机中转的拷贝最慢为 {staged}。</translation>
    </message>
    <message>
        <source>{intact} The slowest direct copy runs at {direct}, and the slowest through the host at {staged}.</source>
        <translation>{intact}直接拷贝最慢为 {direct}，经主机中转的拷贝最慢为 {staged}。</translation>
    </message>
    <message>
        <source>Try τ = {tau} in fp64.</source>
        <translation>请试试 τ = {tau} 并使用 fp64。</translation>
    </message>
    <message>
        <source>Try τ = {tau}.</source>
        <translation>请试试 τ = {tau}。</translation>
    </message>
    <message>
        <source>Try fp64.</source>
        <translation>请试试 fp64。</translation>
    </message>
    <message>
        <source>Even fp64 is too coarse for this Hamiltonian.</source>
        <translation>对这个哈密顿量而言，即使 fp64 的精度也不够。</translation>
    </message>
    <message>
        <source>compared with diagonalising</source>
        <translation>相对于对角化</translation>
    </message>
    <message>
        <source>Work in each iteration</source>
        <translation>每次迭代的计算量</translation>
    </message>
    <message>
        <source>share of the dense product</source>
        <translation>保留量占稠密乘积的比例</translation>
    </message>
    <message>
        <source>How many of the lowest-energy states are occupied. The default is half of all states.</source>
        <translation>有多少个最低能态被占据。默认为全部能态的一半。</translation>
    </message>
    <message>
        <source>Saves the density matrix as a NumPy (.npy) or Matrix Market (.mtx) file.</source>
        <translation>将密度矩阵保存为 NumPy（.npy）或 Matrix Market（.mtx）文件。</translation>
    </message>
    <message>
        <source>The iteration whose norm map is drawn. The default is the last.</source>
        <translation>绘制哪次迭代的范数图。默认为最后一次。</translation>
    </message>
    <message>
        <source>Adds a detailed view of this area of the map &quot;{map}&quot;. The coordinates are in tiles.</source>
        <translation>添加“{map}”图中此区域的细节视图。坐标以分块为单位。</translation>
    </message>
    <message>
        <source>Finds a Hamiltonian&apos;s density matrix by repeated squaring with SpAMM (SP2).</source>
        <translation>通过反复用 SpAMM 求平方（SP2），得到哈密顿量的密度矩阵。</translation>
    </message>
    <message>
        <source>Only matrices of up to {largest} rows are diagonalised.</source>
        <translation>只对不超过 {largest} 行的矩阵做对角化。</translation>
    </message>
    <message>
        <source>Diagonalising would not fit in memory.</source>
        <translation>内存不足以进行对角化。</translation>
    </message>
    <message>
        <source>There is no gap above the occupied states, so the density matrix is not unique, although its energy is.</source>
        <translation>占据态之上没有能隙，因此密度矩阵不唯一，但其能量唯一。</translation>
    </message>
    <message>
        <source>The result was not compared with diagonalising. {why}</source>
        <translation>未将结果与对角化比较。{why}</translation>
    </message>
    <message>
        <source>{file} is not symmetric: the entry at row {row}, column {column} and its mirror image differ by {difference}. If it lists the entries of one triangle, mirror it with --table triangle.</source>
        <translation>{file} 不对称：第 {row} 行、第 {column} 列的元素与其镜像位置的元素相差 {difference}。如果文件列出的是一个三角部分的元素，请用 --table triangle 将其镜像。</translation>
    </message>
    <message>
        <source>{file} has {rows} rows, but the Hamiltonian has {n}.</source>
        <translation>{file} 有 {rows} 行，而哈密顿量有 {n} 行。</translation>
    </message>
    <message>
        <source>{file} is not an overlap matrix: it is not positive definite, or its basis is nearly linearly dependent.</source>
        <translation>{file} 不是重叠矩阵：它非正定，或其基组近乎线性相关。</translation>
    </message>
    <message>
        <source>Wrong result from SpAMM, so no energy is reported.</source>
        <translation>SpAMM 的结果有误，因此不给出能量。</translation>
    </message>
    <message>
        <source>--occupied is {occupied}, but the Hamiltonian has only {size} orbitals.</source>
        <translation>--occupied 为 {occupied}，而哈密顿量只有 {size} 个轨道。</translation>
    </message>
    <message>
        <source>SP2 converges in {count} iterations to ‖P² − P‖ = {error}, the best that τ and {precision} allow. The last squaring does {share} of a dense product&apos;s work.</source>
        <translation>SP2 经 {count} 次迭代收敛到 ‖P² − P‖ = {error}，这是 τ 和 {precision} 所能达到的最好结果。最后一次平方的计算量是稠密乘积的 {share}。</translation>
    </message>
    <message>
        <source>SP2 converges, but not to the right answer: the energy is off by about {energy}, and P has a relative error of about {density}. {remedy}</source>
        <translation>SP2 收敛了，但答案不正确：能量偏差约 {energy}，P 的相对误差约 {density}。{remedy}</translation>
    </message>
    <message>
        <source>To be verified, the energy must be right to within {allowed_energy}, and P to within a relative error of {allowed_density}. This answer is not. {remedy}</source>
        <translation>答案未通过验证。通过验证要求能量误差不超过 {allowed_energy}，且 P 的相对误差不超过 {allowed_density}。{remedy}</translation>
    </message>
    <message>
        <source>Checking the answer</source>
        <translation>正在检查答案</translation>
    </message>
    <message>
        <source>Lower τ.</source>
        <translation>请降低 τ。</translation>
    </message>
    <message>
        <source>Lower τ, and if that is not enough, use fp64.</source>
        <translation>请降低 τ；如果还不够，请使用 fp64。</translation>
    </message>
    <message>
        <source>SP2 cannot converge: τ = {tau} and {precision} are too coarse for this Hamiltonian and its gap. {remedy}</source>
        <translation>SP2 无法收敛：对这个哈密顿量及其能隙而言，τ = {tau} 和 {precision} 太粗糙。{remedy}</translation>
    </message>
    <message>
        <source>SP2 cannot converge: there seems to be no gap above {occupied} occupied orbitals, or one too small for τ = {tau}, {precision} and the width of the spectrum. Check --occupied first.</source>
        <translation>SP2 无法收敛：{occupied} 个占据轨道之上似乎没有能隙，或者相对于 τ = {tau}、{precision} 和谱宽而言能隙太小。请先检查 --occupied。</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>The dotted line is the time to read the input once at peak bandwidth.</source>
        <translation>虚线表示以峰值带宽读取一遍输入的耗时。</translation>
    </message>
    <message>
        <source>The running sum of the CPU&apos;s loop</source>
        <translation>CPU 循环的累加和</translation>
    </message>
    <message>
        <source>The last five rounds fit in one warp. Variants 5 to 7 take advantage of that.</source>
        <translation>最后五轮只需一个线程束，变体 5 至 7 正是利用了这一点。</translation>
    </message>
    <message>
        <source>Summation method</source>
        <translation>求和方法</translation>
    </message>
    <message>
        <source>Timing the variants</source>
        <translation>正在为各变体计时</translation>
    </message>
    <message>
        <source>A plain loop gets {loop} digits of the sum right. Adding the same numbers as a tree gets {tree} right.</source>
        <translation>普通的循环算对和的 {loop} 位。把同样的数按树形相加，则算对 {tree} 位。</translation>
    </message>
    <message>
        <source>Threads per block in variants 1 to 9, which are the book&apos;s.</source>
        <translation>变体 1 至 9（即原书的变体）中每个线程块的线程数。</translation>
    </message>
    <message>
        <source>Implementations of a large sum: how fast each is, and how accurate.</source>
        <translation>对大量数求和的各种实现：各有多快、多准。</translation>
    </message>
    <message>
        <source>How many numbers are summed. Each is 1.23.</source>
        <translation>对多少个数求和。每个数都是 1.23。</translation>
    </message>
    <message>
        <source>The CPU&apos;s loop gets {loop} digits of the sum right, and the first GPU variant gets {tree}. Our fastest kernel gets {digits}, and {speed}.</source>
        <translation>CPU 循环算出的和有 {loop} 位正确，第一个 GPU 版本有 {tree} 位。我们最快的核函数有 {digits} 位，{speed}。</translation>
    </message>
    <message>
        <source>Checking every variant on whole numbers</source>
        <translation>正在用整数校验每个变体</translation>
    </message>
    <message>
        <source>Speed against arithmetic intensity</source>
        <translation>速度随计算强度的变化</translation>
    </message>
    <message>
        <source>At {intensity} operations per byte the kernel is memory-bound. It takes {time}, at {share} of the memory roof. The ridge point is at {ridge}.</source>
        <translation>每字节 {intensity} 次运算时，核函数受限于访存。耗时 {time}，达到访存屋顶的 {share}。脊点位于 {ridge}。</translation>
    </message>
    <message>
        <source>At {intensity} operations per byte the kernel is compute-bound. It takes {time}, at {share} of the compute roof. The ridge point is at {ridge}.</source>
        <translation>每字节 {intensity} 次运算时，核函数受限于计算。耗时 {time}，达到计算屋顶的 {share}。脊点位于 {ridge}。</translation>
    </message>
    <message>
        <source>Whether a kernel is limited by memory bandwidth or by arithmetic throughput.</source>
        <translation>核函数受限于显存带宽还是计算吞吐量。</translation>
    </message>
    <message>
        <source>Floating-point operations per byte that the kernel reads or writes. It is rounded to a whole number of multiply-adds per element.</source>
        <translation>核函数每读写一个字节所做的浮点运算次数。每个元素的乘加次数取最接近的整数。</translation>
    </message>
    <message>
        <source>Sum, variant 2</source>
        <translation>求和，变体 2</translation>
    </message>
    <message>
        <source>Sum, variant 8</source>
        <translation>求和，变体 8</translation>
    </message>
    <message>
        <source>Timing the square-root loop</source>
        <translation>正在为平方根循环计时</translation>
    </message>
    <message>
        <source>iterations/s</source>
        <translation>次迭代/秒</translation>
    </message>
    <message>
        <source>This GPU</source>
        <translation>本 GPU</translation>
    </message>
    <message>
        <source>Square-root loop, 10⁶ elements</source>
        <translation>平方根循环，10⁶ 个元素</translation>
    </message>
    <message>
        <source>Quoted results are from Zheyong Fan, CUDA Programming (github.com/brucefan1983/CUDA-Programming).</source>
        <translation>引用的数据来自樊哲勇《CUDA 编程》（github.com/brucefan1983/CUDA-Programming）。</translation>
    </message>
    <message>
        <source>seems to beat {other} by more than the possible {limit}, so the two were not timed on equal terms</source>
        <translation>相对于{other}的加速比看似超过了可能的上限 {limit}，说明两者的计时条件不同</translation>
    </message>
    <message>
        <source>seems to beat {other}, so the two were not timed on equal terms</source>
        <translation>看似比{other}还快，说明两者的计时条件不同</translation>
    </message>
    <message>
        <source>is about {ratio} as fast as {other}</source>
        <translation>速度约为{other}的 {ratio}</translation>
    </message>
    <message>
        <source>takes about as long as {other}</source>
        <translation>耗时与{other}大致相同</translation>
    </message>
    <message>
        <source>is {ratio} as fast as {other}</source>
        <translation>速度是{other}的 {ratio}</translation>
    </message>
    <message>
        <source>takes {ratio} as long as {other}</source>
        <translation>耗时是{other}的 {ratio}</translation>
    </message>
    <message>
        <source>differs from {other} by less than the times vary</source>
        <translation>与{other}的差别小于计时本身的波动</translation>
    </message>
    <message>
        <source>not plausible</source>
        <translation>不可信</translation>
    </message>
    <message>
        <source>about {ratio}</source>
        <translation>约 {ratio}</translation>
    </message>
    <message>
        <source>Of peak bandwidth</source>
        <translation>占峰值带宽</translation>
    </message>
    <message>
        <source>cached</source>
        <translation>来自缓存</translation>
    </message>
    <message>
        <source>passes peak bandwidth only because its data stays in the L2 cache</source>
        <translation>超过峰值带宽只是因为数据留在 L2 缓存中</translation>
    </message>
    <message>
        <source>seems to pass peak bandwidth, so the timing or the reported peak is wrong</source>
        <translation>看似超过了峰值带宽，说明计时或所报告的峰值有误</translation>
    </message>
    <message>
        <source>reaches {share} of peak bandwidth, perhaps helped by the L2 cache</source>
        <translation>达到峰值带宽的 {share}，可能得益于 L2 缓存</translation>
    </message>
    <message>
        <source>reaches {share} of peak bandwidth</source>
        <translation>达到峰值带宽的 {share}</translation>
    </message>
    <message>
        <source>A float takes four bytes, and a double takes eight.</source>
        <translation>单精度数占四字节，双精度数占八字节。</translation>
    </message>
    <message>
        <source>Peak bandwidth: {rate}</source>
        <translation>峰值带宽：{rate}</translation>
    </message>
    <message>
        <source>Wrong result from &quot;{variant}&quot;, so its speed is not reported: {what}.</source>
        <translation>“{variant}”的结果有误，因此不给出速度：{what}。</translation>
    </message>
    <message>
        <source>a force differs from the reference</source>
        <translation>受力与参考值不符</translation>
    </message>
    <message>
        <source>the lattice&apos;s energy differs from the reference</source>
        <translation>晶格能量与参考值不符</translation>
    </message>
    <message>
        <source>All on GPU</source>
        <translation>全在 GPU</translation>
    </message>
    <message>
        <source>{file}, line {line}: a point has two or three coordinates, and this row has {count}. To choose among the columns, name them x, y and z in a header.</source>
        <translation>{file} 第 {line} 行：一个点有两个或三个坐标，而这一行有 {count} 个。若要选择列，请在表头中将它们命名为 x、y 和 z。</translation>
    </message>
    <message>
        <source>the Lattice</source>
        <translation>Lattice（晶格）</translation>
    </message>
    <message>
        <source>The Lattice in {file} was ignored. Space is not periodic here, so pairs across the faces of the cell are not found.</source>
        <translation>已忽略 {file} 中的 Lattice（晶格）。这里的空间不是周期性的，因此不会找到跨越晶胞边界的点对。</translation>
    </message>
    <message>
        <source>every frame but the first (from line {line})</source>
        <translation>第一帧之后的所有帧（自第 {line} 行起）</translation>
    </message>
    <message>
        <source>{file} was read as points in {dimensions}-D, {count} in all, from columns {columns}.</source>
        <translation>{file} 已读作 {dimensions} 维的点，共 {count} 个，所用的列为 {columns}。</translation>
    </message>
    <message>
        <source>{why} On the timeline, end times are measured, but start times are estimated.</source>
        <translation>{why}时间线上的结束时刻为实测，开始时刻为估算。</translation>
    </message>
    <message>
        <source>This traced run takes {traced}, and the median of the timed runs is {median}. Tracing adds time to each CUDA call.</source>
        <translation>这次被跟踪的运行耗时 {traced}，各次计时运行的中位数为 {median}。跟踪会增加每次 CUDA 调用的时间。</translation>
    </message>
    <message>
        <source>This traced run takes {traced}, and the median of the timed runs is {median}.</source>
        <translation>这次被跟踪的运行耗时 {traced}，各次计时运行的中位数为 {median}。</translation>
    </message>
    <message>
        <source>Tile sizes at the same error bound</source>
        <translation>相同误差上界下的各分块大小</translation>
    </message>
    <message>
        <source>Sparse (CSR)</source>
        <translation>稀疏（CSR）</translation>
    </message>
    <message>
        <source>All candidates, fastest first</source>
        <translation>所有候选配置，由快到慢</translation>
    </message>
    <message>
        <source>all non-empty products</source>
        <translation>全部非空乘积</translation>
    </message>
    <message>
        <source>Work before and after reordering</source>
        <translation>重排前后的计算量</translation>
    </message>
    <message>
        <source>The sparse (CSR) product is Eigen, on {threads} threads.</source>
        <translation>稀疏（CSR）乘积使用 Eigen，共 {threads} 个线程。</translation>
    </message>
    <message>
        <source>{precision} needs a GPU. The CPU supports fp32 and fp64.</source>
        <translation>{precision} 需要 GPU。CPU 支持 fp32 和 fp64。</translation>
    </message>
    <message>
        <source>A file to use in place of a generated matrix: Matrix Market, .npy, .npz or a table of numbers.</source>
        <translation>用来代替生成矩阵的文件：Matrix Market、.npy、.npz 或数值表格。</translation>
    </message>
    <message>
        <source>A file in any of the formats that A accepts. Without one, A is multiplied by itself.</source>
        <translation>支持的文件格式同 A。未指定时，A 与自身相乘。</translation>
    </message>
    <message>
        <source>How entry (i, j) is generated. Exponential is scale·decay^|i−j|. Algebraic is scale/(|i−j|^decay + 1). Ones is scale everywhere. Cluster is scale·decay^distance, for points in three dimensions that are numbered at random. Random fills randomly chosen tiles, different ones in A and B.</source>
        <translation>元素 (i, j) 的生成方式。“指数”为 scale·decay^|i−j|。“代数”为 scale/(|i−j|^decay + 1)。“全一”处处为 scale。“团簇”为 scale·decay^distance，distance 是随机编号的三维点之间的距离。“随机”填充随机选出的分块，A 和 B 各不相同。</translation>
    </message>
    <message>
        <source>The number of rows and columns of the generated matrix.</source>
        <translation>生成矩阵的行数和列数。</translation>
    </message>
    <message>
        <source>A factor that multiplies every entry of the generated matrix.</source>
        <translation>生成矩阵的每个元素都乘以此系数。</translation>
    </message>
    <message>
        <source>Sets how quickly the entries shrink with distance. See the formulas under Entries (--matrix).</source>
        <translation>决定元素随距离减小的快慢。参见“元素”（--matrix）中的公式。</translation>
    </message>
    <message>
        <source>The random seed for the positions of the cluster&apos;s points.</source>
        <translation>生成团簇中各点位置所用的随机种子。</translation>
    </message>
    <message>
        <source>Reverse Cuthill–McKee (RCM) renumbers the rows and columns of a square A, to move its significant entries towards the diagonal. The product is saved in the original order.</source>
        <translation>逆 Cuthill–McKee（RCM）算法给方阵 A 的行和列重新编号，使显著元素移向对角线。乘积仍按原顺序保存。</translation>
    </message>
    <message>
        <source>Finds the τ that keeps as many tile products as possible without exceeding this share of them all. Products with equal norms are kept or skipped together.</source>
        <translation>求出 τ，在不超过全部分块乘积的这一比例的前提下保留尽量多的乘积。范数相等的乘积一同保留或一同跳过。</translation>
    </message>
    <message>
        <source>Pieces per GPU</source>
        <translation>每个 GPU 的份数</translation>
    </message>
    <message>
        <source>With several GPUs, the rows of C are cut into this many pieces for each GPU.</source>
        <translation>使用多个 GPU 时，C 按行切分，每个 GPU 分到这么多份。</translation>
    </message>
    <message>
        <source>Avoids the instructions that only Hopper GPUs have, and runs the kernels that other GPUs use.</source>
        <translation>不使用 Hopper GPU 专有的指令，改为运行其他 GPU 所用的核函数。</translation>
    </message>
    <message>
        <source>Also tries other thresholds, tile sizes, precisions and kernels, to fill their charts and recommend the fastest settings.</source>
        <translation>同时尝试其他阈值、分块大小、精度和核函数，以生成相应图表并推荐最快的设置。</translation>
    </message>
    <message>
        <source>Saves C as a NumPy (.npy) or Matrix Market (.mtx) file.</source>
        <translation>将 C 保存为 NumPy（.npy）或 Matrix Market（.mtx）文件。</translation>
    </message>
    <message>
        <source>With --tile-column, selects a tile of C and outlines the tiles of A and B that it uses. Both count from 0.</source>
        <translation>与 --tile-column 配合，选中 C 的一个分块，并框出它用到的 A 和 B 的分块。两者都从 0 开始计数。</translation>
    </message>
    <message>
        <source>The speed-up chart leaves out {count} of its points. The saved work cannot explain them, so their measurement is at fault.</source>
        <translation>加速比图略去了 {count} 个点。节省的工作量无法解释这些点，说明它们的测量有误。</translation>
    </message>
    <message>
        <source>Sparse (CSR) product</source>
        <translation>稀疏（CSR）乘积</translation>
    </message>
    <message>
        <source>The measurement is at fault: the dense product took longer than the work that SpAMM saves can explain. Is something else running?</source>
        <translation>测量有误：稠密乘积多花的时间超出了 SpAMM 节省的工作量所能解释的范围。是否有其他程序在运行？</translation>
    </message>
    <message>
        <source>The timings vary widely, so do not trust the speed-up or the advice. Is something else running?</source>
        <translation>时间波动很大，因此加速比和建议并不可信。是否有其他程序在运行？</translation>
    </message>
    <message>
        <source>Read bandwidth of the norm maps</source>
        <translation>范数图的读取带宽</translation>
    </message>
    <message>
        <source>τ for the fastest tile</source>
        <translation>最快分块的 τ</translation>
    </message>
    <message>
        <source>Time with the fastest tile</source>
        <translation>最快分块的耗时</translation>
    </message>
    <message>
        <source>SpAMM took the Hopper path, which uses TMA and wgmma instructions.</source>
        <translation>SpAMM 使用了 Hopper 路径，即用到 TMA 和 wgmma 指令的实现。</translation>
    </message>
    <message>
        <source>SpAMM took the portable path, which uses no Hopper-only instructions.</source>
        <translation>SpAMM 使用了通用路径，即不含 Hopper 专有指令的实现。</translation>
    </message>
    <message>
        <source>The dense product is cuBLAS on the first GPU alone, at the same precision.</source>
        <translation>稠密乘积由 cuBLAS 仅在第一个 GPU 上以相同精度计算。</translation>
    </message>
    <message>
        <source>The simplest product kernels would take too long.</source>
        <translation>最简单的乘积核函数耗时过长。</translation>
    </message>
    <message>
        <source>Timing each implementation</source>
        <translation>正在为各实现计时</translation>
    </message>
    <message>
        <source>The implementations are not compared with the dense product. The saved work cannot explain their speed-up, so the measurement is at fault.</source>
        <translation>各实现未与稠密乘积比较。节省的工作量无法解释它们的加速比，说明测量有误。</translation>
    </message>
    <message>
        <source>The squares of these entries could overflow or underflow in the simple norm kernels.</source>
        <translation>这些元素的平方在简单的范数核函数中可能上溢或下溢。</translation>
    </message>
    <message>
        <source>1 entry per thread</source>
        <translation>每线程 1 个元素</translation>
    </message>
    <message>
        <source>8 entries per thread</source>
        <translation>每线程 8 个元素</translation>
    </message>
    <message>
        <source>peak bandwidth</source>
        <translation>峰值带宽</translation>
    </message>
    <message>
        <source>A comparison of implementations was left out. {why}</source>
        <translation>已略过一组实现的对比。{why}</translation>
    </message>
    <message>
        <source>The sparse (CSR) product is cuSPARSE&apos;s SpGEMM on one GPU, in {precision}.</source>
        <translation>稀疏（CSR）乘积使用 cuSPARSE 的 SpGEMM，在一块 GPU 上以 {precision} 计算。</translation>
    </message>
    <message>
        <source>The workers share a GPU and compete for it, so no split can make the product faster.</source>
        <translation>各工作线程共用并争抢同一个 GPU，因此任何划分都无法加快乘积计算。</translation>
    </message>
    <message>
        <source>Looking for a sound product</source>
        <translation>正在寻找可靠的乘积</translation>
    </message>
    <message>
        <source>For a sound product use τ = {tau}, which keeps the error from skipping within {bound}.</source>
        <translation>要得到可靠的乘积，请使用 τ = {tau}，跳过带来的误差不会超过 {bound}。</translation>
    </message>
    <message>
        <source>For a sound product use τ = {tau}, which gives an error of {error}.</source>
        <translation>要得到可靠的乘积，请使用 τ = {tau}，其误差为 {error}。</translation>
    </message>
    <message>
        <source>Try fp64 with a small --max-error. It was too large to check beside this run.</source>
        <translation>请尝试 fp64 并设置较小的 --max-error。其规模太大，本次运行未能一并检验。</translation>
    </message>
    <message>
        <source>For a sound product use {precision} and τ = {tau}, which give an error of {error}.</source>
        <translation>要得到可靠的乘积，请使用 {precision} 和 τ = {tau}，其误差为 {error}。</translation>
    </message>
    <message>
        <source>Try scaling the matrices so that their largest entries are near 1.</source>
        <translation>请尝试缩放矩阵，使其最大元素接近 1。</translation>
    </message>
    <message>
        <source>No wider precision meets it.</source>
        <translation>没有更高的精度能满足该要求。</translation>
    </message>
    <message>
        <source>There was no room to try {wider}.</source>
        <translation>内存不足，未能尝试 {wider}。</translation>
    </message>
    <message>
        <source>Use --precision {wider}.</source>
        <translation>请使用 --precision {wider}。</translation>
    </message>
    <message>
        <source>To stay with {precision}, use --max-error {reachable}.</source>
        <translation>若要继续使用 {precision}，请使用 --max-error {reachable}。</translation>
    </message>
    <message>
        <source>Scaling the matrices so that their largest entries are near 1 may help.</source>
        <translation>缩放矩阵使其最大元素接近 1 可能会有帮助。</translation>
    </message>
    <message>
        <source>{precision} cannot meet a max-error of {accepted}: its rounding alone gives {rounding}. {of_precision} {other_way}</source>
        <translation>{precision} 无法满足 {accepted} 的 max-error：仅舍入误差就有 {rounding}。{of_precision}{other_way}</translation>
    </message>
    <message>
        <source>The product is not verified, as the float64 reference underflows.</source>
        <translation>float64 参考结果发生下溢，因此该乘积未通过验证。</translation>
    </message>
    <message>
        <source>Do not use this product: its relative error of {error} is above the limit of {limit}.</source>
        <translation>请勿使用这个乘积：它的相对误差为 {error}，超过了 {limit} 的上限。</translation>
    </message>
    <message>
        <source>It needs {size}, and would not fit in memory.</source>
        <translation>内存放不下它所需的 {size}。</translation>
    </message>
    <message>
        <source>The shapes do not multiply: A is {m} × {k}, and with no B it is multiplied by itself. Choose a B with {k} rows.</source>
        <translation>形状不匹配，无法相乘：A 为 {m} × {k}，而未指定 B 时 A 与自身相乘。请选择有 {k} 行的 B。</translation>
    </message>
    <message>
        <source>The product overflows even fp64, or comes too near to that to be checked. Scale the matrices down.</source>
        <translation>乘积即使用 fp64 也会溢出，或因过于接近溢出而无法检验。请缩小矩阵的数值。</translation>
    </message>
    <message>
        <source>τ skips {share} of the {nonzero} non-empty tile products</source>
        <translation>τ 跳过了 {nonzero} 个非空分块乘积中的 {share}</translation>
    </message>
    <message>
        <source>Empty tiles save {empty} of the work, and τ skips {share} of the {nonzero} non-empty tile products</source>
        <translation>空分块节省了 {empty} 的工作量，τ 跳过了 {nonzero} 个非空分块乘积中的 {share}</translation>
    </message>
    <message>
        <source>The product underflows even fp64, so neither it nor its error can be trusted. Scale the matrices up.</source>
        <translation>乘积即使用 fp64 也会下溢，因此乘积及其误差都不可信。请放大矩阵的数值。</translation>
    </message>
    <message>
        <source>This is a speed benchmark, and its product is not usable: the relative error is {error}. {remedy}</source>
        <translation>这是速度基准测试，其乘积不可用：相对误差为 {error}。{remedy}</translation>
    </message>
    <message>
        <source>Underflow or rounding in {precision} spoils the product: the relative error is {error}, and the limit is {limit}. {remedy}</source>
        <translation>{precision} 的下溢或舍入破坏了乘积：相对误差为 {error}，而上限是 {limit}。{remedy}</translation>
    </message>
    <message>
        <source>τ = {tau} skips too much: the relative error is {error}, and the limit is {limit}. {remedy}</source>
        <translation>τ = {tau} 跳过得太多：相对误差为 {error}，而上限是 {limit}。{remedy}</translation>
    </message>
    <message>
        <source>{saving}. SpAMM wins: it takes {time}, and a sparse (CSR) product {sparse}. Its relative error is {error}.</source>
        <translation>{saving}。SpAMM 更快：它耗时 {time}，稀疏（CSR）乘积耗时 {sparse}。其相对误差为 {error}。</translation>
    </message>
    <message>
        <source>{saving}: {speed} the speed of the dense product, at a relative error of {error}.</source>
        <translation>{saving}：速度是稠密乘积的 {speed}，相对误差为 {error}。</translation>
    </message>
    <message>
        <source>{saving}, at a relative error of {error}.</source>
        <translation>{saving}，相对误差为 {error}。</translation>
    </message>
    <message>
        <source>{saving}. Use tile {tile}, {precision} and τ = {tau} to cut this run&apos;s {own_time} to {time}, at a relative error of {error} (now {own_error}).</source>
        <translation>{saving}。使用分块 {tile}、{precision} 和 τ = {tau}，可将本次运行的 {own_time} 缩短到 {time}，相对误差为 {error}（目前为 {own_error}）。</translation>
    </message>
    <message>
        <source>{saving}. Use tile {tile}, {precision} and τ = {tau}: {time} against {sparse} for a sparse (CSR) product, at a relative error of {error}.</source>
        <translation>{saving}。建议使用分块 {tile}、{precision} 和 τ = {tau}：耗时 {time}，而稀疏（CSR）乘积耗时 {sparse}，相对误差为 {error}。</translation>
    </message>
    <message>
        <source>{saving}. Use tile {tile}, {precision} and τ = {tau}: {speed} the speed of the dense product, at a relative error of {error}.</source>
        <translation>{saving}。建议使用分块 {tile}、{precision} 和 τ = {tau}：速度是稠密乘积的 {speed}，相对误差为 {error}。</translation>
    </message>
    <message>
        <source>{saving}. Use tile {tile}, {precision} and τ = {tau}: {time}, at a relative error of {error}.</source>
        <translation>{saving}。建议使用分块 {tile}、{precision} 和 τ = {tau}：耗时 {time}，相对误差为 {error}。</translation>
    </message>
    <message>
        <source>SpAMM {time}</source>
        <translation>SpAMM 耗时 {time}</translation>
    </message>
    <message>
        <source>SpAMM at best {time} (tile {tile}, {precision})</source>
        <translation>SpAMM 最快耗时 {time}（分块 {tile}，{precision}）</translation>
    </message>
    <message>
        <source>{saving}. Use a sparse (CSR) product instead: it takes {sparse}, and {spamm}.</source>
        <translation>{saving}。请改用稀疏（CSR）乘积：它耗时 {sparse}，而 {spamm}。</translation>
    </message>
    <message>
        <source>{saving}, but dense is faster here: in {dense_precision} it takes {dense}, and {spamm}.</source>
        <translation>{saving}，但这里稠密乘积更快：它以 {dense_precision} 计算耗时 {dense}，而 {spamm}。</translation>
    </message>
    <message>
        <source>{saving}, which is too little to recommend SpAMM: the dense product takes {dense} in {dense_precision}, and {spamm}.</source>
        <translation>{saving}，这不足以推荐 SpAMM：稠密乘积以 {dense_precision} 计算耗时 {dense}，而 {spamm}。</translation>
    </message>
    <message>
        <source>{saving}. The measurement is at fault: it gives a speed-up that this saving cannot explain, so none is shown.</source>
        <translation>{saving}。测量有误：测得的加速比无法用这些节省来解释，因此不予显示。</translation>
    </message>
    <message>
        <source>{saving}.</source>
        <translation>{saving}。</translation>
    </message>
    <message>
        <source>The sparse (CSR) product was not timed. {why}</source>
        <translation>未对稀疏（CSR）乘积计时。{why}</translation>
    </message>
    <message>
        <source>It would take long, and its {sparse} multiplications are too many to beat SpAMM&apos;s {spamm} in whole tiles.</source>
        <translation>它耗时很长，而且需要 {sparse} 次乘法，无法胜过 SpAMM 按整块进行的 {spamm} 次乘法。</translation>
    </message>
    <message>
        <source>It ran out of memory.</source>
        <translation>内存已耗尽。</translation>
    </message>
    <message>
        <source>SpAMM against the exact products</source>
        <translation>SpAMM 与精确乘积的比较</translation>
    </message>
    <message>
        <source>break-even at {share}</source>
        <translation>{share} 时持平</translation>
    </message>
    <message>
        <source>The product, by implementation</source>
        <translation>乘积：各实现对比</translation>
    </message>
    <message>
        <source>Norms of A, by implementation</source>
        <translation>A 的范数：各实现对比</translation>
    </message>
    <message>
        <source>Worker {n}, GPU {gpu}</source>
        <translation>工作线程 {n}，GPU {gpu}</translation>
    </message>
    <message>
        <source>Computing the tile norms</source>
        <translation>正在计算分块范数</translation>
    </message>
    <message>
        <source>Many threads, many GPUs</source>
        <translation>多线程，多 GPU</translation>
    </message>
    <message>
        <source>Each host thread copies a slice of the data to a GPU, adds a constant there, and copies it back.</source>
        <translation>每个主机线程把一段数据拷贝到 GPU，在那里加上一个常数，再拷贝回来。</translation>
    </message>
    <message>
        <source>The number of host threads, which are assigned to the GPUs round-robin. The default is one for each logical CPU.</source>
        <translation>主机线程的数量，线程轮流分配给各 GPU。默认每个逻辑 CPU 一个。</translation>
    </message>
    <message>
        <source>The size of the array of integers, which is divided among the threads.</source>
        <translation>整数数组的大小，由各线程分担。</translation>
    </message>
    <message>
        <source>A mistake: all threads that use a GPU queue their work in its legacy default stream.</source>
        <translation>错误做法：使用同一 GPU 的所有线程都把工作排入其传统默认流。</translation>
    </message>
    <message>
        <source>A mistake: each thread calls cudaMalloc and cudaFree, and cudaFree waits until the whole GPU is idle.</source>
        <translation>错误做法：每个线程都调用 cudaMalloc 和 cudaFree，而 cudaFree 要等整块 GPU 空闲。</translation>
    </message>
    <message>
        <source>Timing each thread count</source>
        <translation>正在为各线程数计时</translation>
    </message>
    <message>
        <source>With the mistakes that are switched on, the job on {count} threads {cost}.</source>
        <translation>带着已开启的错误做法，{count} 个线程的任务{cost}。</translation>
    </message>
    <message>
        <source>Using {count} threads {gain}.</source>
        <translation>使用 {count} 个线程，{gain}。</translation>
    </message>
    <message>
        <source>a copy</source>
        <translation>拷贝</translation>
    </message>
    <message>
        <source>The CPU&apos;s fastest transpose ({variant}) {best}. The strided write {strided}.</source>
        <translation>CPU 上最快的转置（{variant}）{best}。跨步写入{strided}。</translation>
    </message>
    <message>
        <source>How coalescing and bank conflicts change the speed of a matrix transpose.</source>
        <translation>合并访问和 bank 冲突如何影响矩阵转置的速度。</translation>
    </message>
    <message>
        <source>The best transpose ({best}) {gain}, and {peak}. With bank conflicts, the tile {conflicts}.</source>
        <translation>最好的转置（{best}）{gain}，{peak}。有 bank 冲突时，分块版本{conflicts}。</translation>
    </message>
    <message>
        <source>the worst ({name})</source>
        <translation>最差者（{name}）</translation>
    </message>
    <message>
        <source>the padded tile</source>
        <translation>带填充的分块</translation>
    </message>
    <message>
        <source>Tile, bank conflicts</source>
        <translation>分块，有 bank 冲突</translation>
    </message>
    <message>
        <source>{variant}: {count} read</source>
        <translation>{variant}：读取 {count} 个</translation>
    </message>
    <message>
        <source>{variant}: {count} written</source>
        <translation>{variant}：写入 {count} 个</translation>
    </message>
    <message>
        <source>tile[32][{length}]: {degree}-way bank conflict</source>
        <translation>tile[32][{length}]：{degree} 路 bank 冲突</translation>
    </message>
    <message>
        <source>tile[32][{length}]: no bank conflict</source>
        <translation>tile[32][{length}]：无 bank 冲突</translation>
    </message>
    <message>
        <source>A warp reads the outlined column. Banks used: {banks}. Passes: {passes}.</source>
        <translation>一个线程束读取框出的列。用到的 bank 数：{banks}。访问次数：{passes}。</translation>
    </message>
    <message>
        <source>A warp reads the outlined column, 16 doubles at a time. Banks used: {banks}. Passes: {passes}.</source>
        <translation>一个线程束读取框出的列，每次 16 个双精度数。用到的 bank 数：{banks}。访问次数：{passes}。</translation>
    </message>
    <message>
        <source>Passes without bank conflicts</source>
        <translation>无 bank 冲突时的访问次数</translation>
    </message>
    <message>
        <source>Passes with bank conflicts</source>
        <translation>有 bank 冲突时的访问次数</translation>
    </message>
    <message>
        <source>The CPU and the GPU share one pointer, and pages migrate to whichever accesses them.</source>
        <translation>CPU 和 GPU 共用一个指针，页面迁移到访问它的一方。</translation>
    </message>
    <message>
        <source>Also use more managed memory than fits in GPU memory. That can take minutes, and can hang a shared GPU.</source>
        <translation>同时测试使用超出显存容量的托管内存。这可能耗时数分钟，还可能使共用的 GPU 挂起。</translation>
    </message>
    <message>
        <source>× GPU memory</source>
        <translation>显存倍数</translation>
    </message>
    <message>
        <source>How much managed memory to use, as a multiple of the GPU&apos;s memory. It is limited by the host&apos;s free memory.</source>
        <translation>使用的托管内存量，以显存容量的倍数计。它受主机空闲内存的限制。</translation>
    </message>
    <message>
        <source>Prefetch and advice were skipped: this system does not migrate pages on demand.</source>
        <translation>已跳过预取和提示：此系统不支持按需迁移页面。</translation>
    </message>
    <message>
        <source>z = x + y, from host inputs to a result on the host</source>
        <translation>z = x + y，从主机上的输入到主机上的结果</translation>
    </message>
    <message>
        <source>Without prefetching or advice, managed memory {cost}.</source>
        <translation>不预取也不给建议时，托管内存{cost}。</translation>
    </message>
    <message>
        <source>explicit copies from pageable memory</source>
        <translation>从可分页内存显式拷贝</translation>
    </message>
    <message>
        <source>Time to allocate memory and write every word</source>
        <translation>分配内存并写入每个字的耗时</translation>
    </message>
    <message>
        <source>Device, by the GPU</source>
        <translation>设备，GPU 访问</translation>
    </message>
    <message>
        <source>Managed, by the GPU</source>
        <translation>托管，GPU 访问</translation>
    </message>
    <message>
        <source>The GPU&apos;s memory</source>
        <translation>显存容量</translation>
    </message>
    <message>
        <source>This size does not fit: it needs {needed} of managed memory, and only {room} fits on both the GPU and the host.</source>
        <translation>此规模放不下：需要 {needed} 托管内存，而 GPU 和主机都能容纳的只有 {room}。</translation>
    </message>
    <message>
        <source>This GPU or system cannot oversubscribe: it does not migrate pages on demand.</source>
        <translation>此 GPU 或系统无法超额分配：不支持按需迁移页面。</translation>
    </message>
    <message>
        <source>Oversubscribing needs more than the GPU&apos;s {gpu}, and the host can spare only {cap}.</source>
        <translation>超额分配所需内存须超过 GPU 的 {gpu}，而主机只能腾出 {cap}。</translation>
    </message>
    <message>
        <source>Oversubscription was capped at the {cap} that the host can spare, instead of the {wanted} requested.</source>
        <translation>超额分配已限制为主机能腾出的 {cap}，而非 {wanted}。</translation>
    </message>
    <message>
        <source>Adding {count} elements on all threads runs at {rate}, and {gain}.</source>
        <translation>用全部线程对 {count} 个元素做加法，带宽为 {rate}，{gain}。</translation>
    </message>
    <message>
        <source>z = x + y on the CPU and on the GPU, with and without the time to copy the data.</source>
        <translation>在 CPU 和 GPU 上计算 z = x + y，并比较是否计入数据拷贝的耗时。</translation>
    </message>
    <message>
        <source>Adding a table of {size} numbers to {count} elements, by where the table is stored</source>
        <translation>将含 {size} 个数的表加到 {count} 个元素上，按表的存放位置比较</translation>
    </message>
    <message>
        <source>one CPU thread</source>
        <translation>单个 CPU 线程</translation>
    </message>
    <message>
        <source>that thread</source>
        <translation>该线程</translation>
    </message>
    <message>
        <source>The best kernel {gain}. With the copies to and from the GPU, the add {copies}.</source>
        <translation>最好的核函数{gain}。算上与 GPU 之间的来回拷贝，这次加法{copies}。</translation>
    </message>
    <message>
        <source>The best kernel {gain}, and {peak}. With the copies to and from the GPU, the add {copies}.</source>
        <translation>最好的核函数{gain}，{peak}。算上与 GPU 之间的来回拷贝，这次加法{copies}。</translation>
    </message>
    <message>
        <source>Time for one vector add</source>
        <translation>一次向量加法的耗时</translation>
    </message>
    <message>
        <source>This size does not fit: GPU memory or pinned host memory ran out. Choose a smaller one.</source>
        <translation>此规模放不下：显存或锁页主机内存已耗尽。请选择更小的规模。</translation>
    </message>
    <message>
        <source>This build has no code that this GPU and driver can run ({code}). Update the driver, or build with the release preset.</source>
        <translation>此构建不含这块 GPU 和驱动能运行的代码（{code}）。请更新驱动，或用 release 预设构建。</translation>
    </message>
    <message>
        <source>This GPU or driver does not support the operation ({place}).</source>
        <translation>此 GPU 或驱动不支持该操作（{place}）。</translation>
    </message>
    <message>
        <source>The GPU is reserved by another process.</source>
        <translation>GPU 已被另一进程独占。</translation>
    </message>
    <message>
        <source>No GPU: no NVIDIA driver is installed. Install one to use a GPU.</source>
        <translation>无 GPU：未安装 NVIDIA 驱动。使用 GPU 需要先安装驱动。</translation>
    </message>
    <message>
        <source>No GPU: the NVIDIA driver finds no device.</source>
        <translation>无 GPU：NVIDIA 驱动未找到设备。</translation>
    </message>
    <message>
        <source>cuSPARSE failed: {cause}.</source>
        <translation>cuSPARSE 失败：{cause}。</translation>
    </message>
    <message>
        <source>This size does not fit: it needs {needed} of GPU memory, and {free} is free. The GPU stores the whole matrices, but the CPU stores only their non-empty tiles: try --device cpu.</source>
        <translation>此规模放不下：需要 {needed} 显存，可用 {free}。GPU 要存放完整的矩阵，而 CPU 只存放非空分块：请尝试 --device cpu。</translation>
    </message>
    <message>
        <source>Under load the link runs at {link}. The port {port} supports {upper}, and the device {device} supports {lower}.</source>
        <translation>负载下以 {link} 运行。端口 {port} 支持 {upper}，设备 {device} 支持 {lower}。</translation>
    </message>
    <message>
        <source>Under load the link runs at {link}. The device {device} supports {lower}, and the port above it is hidden.</source>
        <translation>负载下以 {link} 运行。设备 {device} 支持 {lower}，其上游端口不可见。</translation>
    </message>
    <message>
        <source>GPU {gpu} runs at {link}, although it supports {lower}. Either the slot offers no more, or the link trained down (it negotiated a lower speed or width).</source>
        <translation>GPU {gpu} 以 {link} 运行，低于其支持的 {lower}：要么插槽仅支持到此，要么链路协商降级。</translation>
    </message>
    <message>
        <source>Read the port&apos;s capability on the host with lspci -vv. If the port supports more, reseat the GPU and its riser.</source>
        <translation>在主机上用 lspci -vv 查看端口能力。若端口支持更高规格，请重新插拔 GPU 及转接板。</translation>
    </message>
    <message>
        <source>The PCIe link of GPU {gpu} trained down to {link}, although both ends support {possible}.</source>
        <translation>GPU {gpu} 的 PCIe 链路协商降级为 {link}，而两端均支持 {possible}。</translation>
    </message>
    <message>
        <source>A PCIe link between GPU {gpu} and the CPU trained down to {link}, although both ends support {possible}.</source>
        <translation>GPU {gpu} 与 CPU 之间的一条 PCIe 链路协商降级为 {link}，而两端均支持 {possible}。</translation>
    </message>
    <message>
        <source>Reseat the GPU and any riser or cable, or try without the riser or cable. Then look for a BIOS setting that limits the slot or shares its lanes.</source>
        <translation>重新插拔 GPU 及转接板或线缆，或去掉转接件再试。然后检查 BIOS 中是否有限制该插槽或共用其通道的设置。</translation>
    </message>
    <message>
        <source>The slot of GPU {gpu} is x{lanes}. The link is healthy, but the GPU could use more lanes.</source>
        <translation>GPU {gpu} 的插槽为 x{lanes}。链路正常，但 GPU 还能使用更多通道。</translation>
    </message>
    <message>
        <source>The slot of the PCIe switch above GPU {gpu} is x{lanes}. The link is healthy, but the switch could use more lanes.</source>
        <translation>GPU {gpu} 上游交换芯片的插槽为 x{lanes}。链路正常，但交换芯片还能使用更多通道。</translation>
    </message>
    <message>
        <source>For more bandwidth, use a wider slot, or check whether the BIOS splits this slot&apos;s lanes.</source>
        <translation>如需更高带宽，请换用更宽的插槽，或检查 BIOS 是否拆分了此插槽。</translation>
    </message>
    <message>
        <source>The slot of GPU {gpu} is PCIe {generation}. The link is healthy, but the GPU supports a faster generation.</source>
        <translation>GPU {gpu} 的插槽为 PCIe {generation}。链路正常，但 GPU 支持更快的代际。</translation>
    </message>
    <message>
        <source>Nothing needs doing, unless the BIOS limits the slot to an older generation.</source>
        <translation>无需处理，除非 BIOS 把插槽限定在较旧的代际。</translation>
    </message>
    <message>
        <source>The PCIe generation and width of GPU {gpu} were not checked.</source>
        <translation>未检查 GPU {gpu} 的 PCIe 代际和宽度。</translation>
    </message>
    <message>
        <source>Sysfs does not show what its PCIe ports support, which is common in containers and virtual machines.</source>
        <translation>Sysfs 未显示其端口的能力，这在容器和虚拟机中很常见。</translation>
    </message>
    <message>
        <source>GPU {gpu} runs at {link}, the best that it supports.</source>
        <translation>GPU {gpu} 以 {link} 运行，已达其上限。</translation>
    </message>
    <message>
        <source>Under load, every PCIe link between the GPU and the CPU runs at the best that both of its ends support. Links read: {hops}.</source>
        <translation>负载下，GPU 与 CPU 之间的每条 PCIe 链路都以两端共同支持的最高规格运行。已读取链路数：{hops}。</translation>
    </message>
    <message>
        <source>The link was read under load. Any links between it and the CPU are hidden.</source>
        <translation>链路状态在负载下读取。它与 CPU 之间的其他链路均不可见。</translation>
    </message>
    <message>
        <source>The copy speed of GPU {gpu} was not checked against its PCIe link.</source>
        <translation>未对照 PCIe 链路检查 GPU {gpu} 的拷贝速度。</translation>
    </message>
    <message>
        <source>The copies were too small to saturate the link.</source>
        <translation>拷贝太小，无法占满链路。</translation>
    </message>
    <message>
        <source>Neither the driver nor sysfs reports a link that is fast enough for the measured speed.</source>
        <translation>驱动和 sysfs 都没有报告足以达到实测速度的链路。</translation>
    </message>
    <message>
        <source>Compare the measured speed with the slot&apos;s speed in the machine&apos;s manual.</source>
        <translation>请将其速度与机器手册中该插槽的速度对比。</translation>
    </message>
    <message>
        <source>Host to device runs at {up}, and device to host at {down}. {link} has a raw rate of {raw}, and a healthy link reaches 70 to 90% of that.</source>
        <translation>主机到设备为 {up}，设备到主机为 {down}。{link} 的原始速率为 {raw}，健康的链路可达其 70% 至 90%。</translation>
    </message>
    <message>
        <source>GPU {gpu} reaches at least {share} of its link&apos;s raw rate in each direction.</source>
        <translation>GPU {gpu} 在两个方向上均至少达到链路原始速率的 {share}。</translation>
    </message>
    <message>
        <source>GPU {gpu} reaches only {share} of its link&apos;s raw rate in its slower direction.</source>
        <translation>GPU {gpu} 在较慢的方向上仅达到链路原始速率的 {share}。</translation>
    </message>
    <message>
        <source>Measure again when the host is idle. Then try each --numa-node, and check that every memory channel of the host has a memory module.</source>
        <translation>请在主机空闲时重测。然后逐个尝试 --numa-node，并确认所有内存通道均已插满。</translation>
    </message>
    <message>
        <source>Reseat the GPU and any riser or cable. If the errors continue, set the slot to the next lower PCIe generation in the BIOS, or replace the riser.</source>
        <translation>重新插拔 GPU 及转接板或线缆。若仍有错误，请在 BIOS 中将插槽降低一代，或更换转接板。</translation>
    </message>
    <message>
        <source>The PCIe link of GPU {gpu} had to replay (resend) packets under load.</source>
        <translation>GPU {gpu} 的 PCIe 链路在负载下发生了数据包重传。</translation>
    </message>
    <message>
        <source>The PCIe link of GPU {gpu} replayed no packets.</source>
        <translation>GPU {gpu} 的 PCIe 链路未重传数据包。</translation>
    </message>
    <message>
        <source>The PCIe replays of GPU {gpu} were not checked.</source>
        <translation>未检查 GPU {gpu} 的 PCIe 重传情况。</translation>
    </message>
    <message>
        <source>Look for the counter in the output of nvidia-smi -q on the host.</source>
        <translation>请在主机上用 nvidia-smi -q 查看。</translation>
    </message>
    <message>
        <source>The PCIe path to GPU {gpu} reported AER errors under load.</source>
        <translation>通往 GPU {gpu} 的 PCIe 路径在负载下报告了 AER 错误。</translation>
    </message>
    <message>
        <source>The PCIe path to GPU {gpu} reported no AER errors.</source>
        <translation>通往 GPU {gpu} 的 PCIe 路径未报告 AER 错误。</translation>
    </message>
    <message>
        <source>The AER errors of GPU {gpu} were not checked.</source>
        <translation>未检查 GPU {gpu} 的 AER 错误。</translation>
    </message>
    <message>
        <source>Sysfs has no AER (Advanced Error Reporting) counters for its PCIe path.</source>
        <translation>Sysfs 中没有其 PCIe 路径的 AER（高级错误报告）计数器。</translation>
    </message>
    <message>
        <source>The clocks of GPU {gpu} were not checked.</source>
        <translation>未检查 GPU {gpu} 的时钟频率。</translation>
    </message>
    <message>
        <source>The driver does not report whether they are throttled.</source>
        <translation>驱动未说明是否降频。</translation>
    </message>
    <message>
        <source>The driver reported throttling at {clock}, {heat} and {power}.</source>
        <translation>驱动报告了降频，当时为 {clock}、{heat}、{power}。</translation>
    </message>
    <message>
        <source>The clocks of GPU {gpu} are throttled by heat.</source>
        <translation>GPU {gpu} 因过热而降频。</translation>
    </message>
    <message>
        <source>The clocks of GPU {gpu} are throttled by a hardware signal from the machine.</source>
        <translation>GPU {gpu} 因机器发出的硬件信号而降频。</translation>
    </message>
    <message>
        <source>Check the power supply and the GPU&apos;s power cables.</source>
        <translation>请检查电源和 GPU 供电线。</translation>
    </message>
    <message>
        <source>The clocks of GPU {gpu} are throttled by its power limit.</source>
        <translation>GPU {gpu} 因功耗上限而降频。</translation>
    </message>
    <message>
        <source>Copies use little power, so look for other work on the GPU, or for a low power limit in nvidia-smi.</source>
        <translation>拷贝的功耗很低，请检查 GPU 上是否有其他任务，或 nvidia-smi 中的功耗上限是否过低。</translation>
    </message>
    <message>
        <source>The clocks of GPU {gpu} are not throttled.</source>
        <translation>GPU {gpu} 未降频。</translation>
    </message>
    <message>
        <source>The driver reports no throttling, under load or after it.</source>
        <translation>负载期间及之后，驱动均未报告降频原因。</translation>
    </message>
    <message>
        <source>GPU {gpu} was not checked for other processes.</source>
        <translation>未检查是否有其他进程在使用 GPU {gpu}。</translation>
    </message>
    <message>
        <source>The driver lists no processes, which happens in some containers.</source>
        <translation>驱动未列出任何进程，某些容器中会如此。</translation>
    </message>
    <message>
        <source>No other process computes on GPU {gpu}.</source>
        <translation>没有其他进程在 GPU {gpu} 上计算。</translation>
    </message>
    <message>
        <source>The driver lists only this process.</source>
        <translation>驱动只列出了本进程。</translation>
    </message>
    <message>
        <source>Another process uses GPU {gpu}, so the measured speeds may be too low.</source>
        <translation>另有进程在使用 GPU {gpu}，因此测得的速度可能偏低。</translation>
    </message>
    <message>
        <source>The driver lists {count} processes, including this one.</source>
        <translation>驱动列出了 {count} 个进程，含本进程。</translation>
    </message>
    <message>
        <source>Some cells have caveats: {names}.</source>
        <translation>部分单元格有需要注意之处：{names}。</translation>
    </message>
    <message>
        <source>To GPU</source>
        <translation>目标 GPU</translation>
    </message>
    <message>
        <source>From GPU</source>
        <translation>源 GPU</translation>
    </message>
    <message>
        <source>The usual fixes are to put the IOMMU in passthrough mode (iommu=pt) or turn it off, to turn off ACS (Access Control Services) on the PCIe ports between the GPUs, and to enable Above 4G decoding and Resizable BAR in the BIOS. Until then, stop programs from using peer access, for example with NCCL_P2P_DISABLE=1.</source>
        <translation>常见的解决办法是：将 IOMMU 设为直通（iommu=pt）或关闭，关闭 GPU 之间各 PCIe 端口的 ACS（访问控制服务），并在 BIOS 中启用 Above 4G decoding 和 Resizable BAR。在此之前，请让程序避开对等访问，例如设置 NCCL_P2P_DISABLE=1。</translation>
    </message>
    <message>
        <source>There is no peer access, which is normal on GeForce GPUs. Copies go through the host.</source>
        <translation>没有对等访问，这在 GeForce GPU 上属正常现象。拷贝经主机中转。</translation>
    </message>
    <message>
        <source>Some GPUs have no peer access, so their copies go through the host.</source>
        <translation>部分 GPU 没有对等访问，其拷贝经主机中转。</translation>
    </message>
    <message>
        <source>This is usual between different GPU models, across CPU sockets and in virtual machines. Otherwise, check the IOMMU and ACS settings.</source>
        <translation>这在不同型号之间、跨处理器时以及虚拟机中很常见。否则请检查 IOMMU 和 ACS。</translation>
    </message>
    <message>
        <source>Current link (slower when idle)</source>
        <translation>当前链路（空闲时降速）</translation>
    </message>
    <message>
        <source>The GPU&apos;s best link</source>
        <translation>GPU 的最高链路规格</translation>
    </message>
    <message>
        <source>Peak bandwidth (modelled)</source>
        <translation>峰值带宽（模型推算）</translation>
    </message>
    <message>
        <source>Over the PCIe link</source>
        <translation>经 PCIe 链路</translation>
    </message>
    <message>
        <source>bandwidthTest copied {size} at {rate} ({what}).</source>
        <translation>bandwidthTest 拷贝 {size} 的速率为 {rate}（{what}）。</translation>
    </message>
    <message>
        <source>These results are the sum over {count} GPUs, each measured alone.</source>
        <translation>这些数值是 {count} 块 GPU 各自单独测量后的总和。</translation>
    </message>
    <message>
        <source>Run warpscope-cli run --suite health on that machine.</source>
        <translation>请在该机器上运行 warpscope-cli run --suite health。</translation>
    </message>
    <message>
        <source>bandwidthTest reported a failure.</source>
        <translation>bandwidthTest 报告运行失败。</translation>
    </message>
    <message>
        <source>device to device</source>
        <translation>设备到设备</translation>
    </message>
    <message>
        <source>Halved, because bandwidthTest counts both the read and the write. Converted from its MB, which is 2²⁰ bytes.</source>
        <translation>因 bandwidthTest 同时计入读和写，数值已减半，并已从其按 2²⁰ 字节计的 MB/s 换算。</translation>
    </message>
    <message>
        <source>Halved, because bandwidthTest counts both the read and the write.</source>
        <translation>因 bandwidthTest 同时计入读和写，数值已减半。</translation>
    </message>
    <message>
        <source>Converted from bandwidthTest&apos;s MB, which is 2²⁰ bytes.</source>
        <translation>已从 bandwidthTest 按 2²⁰ 字节计的 MB/s 换算。</translation>
    </message>
    <message>
        <source>{file}, line {line}: there are more GPUs than the limit of {limit}.</source>
        <translation>{file} 第 {line} 行：GPU 数超过上限 {limit}。</translation>
    </message>
    <message>
        <source>{file}, line {line}: this row of a matrix should have a row number and {count} values.</source>
        <translation>{file} 第 {line} 行：矩阵的这一行应包含行号和 {count} 个数值。</translation>
    </message>
    <message>
        <source>a cell is not a valid number</source>
        <translation>有一个单元格不是有效的数字</translation>
    </message>
    <message>
        <source>a matrix has no GPUs, or too many</source>
        <translation>有一个矩阵没有 GPU，或 GPU 过多</translation>
    </message>
    <message>
        <source>the rows of a matrix differ in length</source>
        <translation>矩阵各行的长度不一致</translation>
    </message>
    <message>
        <source>a matrix lacks rows</source>
        <translation>有一个矩阵缺少行</translation>
    </message>
    <message>
        <source>lists are nested too deeply</source>
        <translation>列表嵌套过深</translation>
    </message>
    <message>
        <source>{file}, line {line}: nvbandwidth&apos;s line &quot;Running ...&quot; is missing above this matrix, so it is not known which test the matrix belongs to.</source>
        <translation>{file} 第 {line} 行：此矩阵上方缺少 nvbandwidth 的“Running ...”行，因此无法知道它属于哪项测试。</translation>
    </message>
    <message>
        <source>The JSON that begins on line {line} is cut off or damaged, so everything from there on was left out.</source>
        <translation>从第 {line} 行开始的 JSON 被截断或已损坏，因此此后的内容均已略去。</translation>
    </message>
    <message>
        <source>Where both directions run at once, the value is for one direction.</source>
        <translation>双向同时传输时，数值为单个方向的。</translation>
    </message>
    <message>
        <source>Each value is the sum over the other GPUs.</source>
        <translation>每个数值均为对其他各 GPU 求和的结果。</translation>
    </message>
    <message>
        <source>All GPUs at once, by copy engine, GB/s</source>
        <translation>所有 GPU 同时，用拷贝引擎，GB/s</translation>
    </message>
    <message>
        <source>All GPUs at once, by kernel, GB/s</source>
        <translation>所有 GPU 同时，用核函数，GB/s</translation>
    </message>
    <message>
        <source>One GPU and all peers</source>
        <translation>一对多</translation>
    </message>
    <message>
        <source>Device to device, GB/s</source>
        <translation>设备到设备，GB/s</translation>
    </message>
    <message>
        <source>Converted from nvbandwidth&apos;s nanoseconds.</source>
        <translation>已从 nvbandwidth 的纳秒换算。</translation>
    </message>
    <message>
        <source>Other tests, as nvbandwidth reports them</source>
        <translation>其他测试（nvbandwidth 原始数值）</translation>
    </message>
    <message>
        <source>It reaches {own}, and the fastest GPU of the same model reaches {best}.</source>
        <translation>此 GPU 为 {own}，同型号中最快的为 {best}。</translation>
    </message>
    <message>
        <source>Each keeps less than three quarters of the speed that it has alone.</source>
        <translation>每块的速度都不到单独运行时的四分之三。</translation>
    </message>
    <message>
        <source>Either they share a PCIe uplink, or host memory is the limit. To find out which, run warpscope-cli run bandwidth --mode all-cards.</source>
        <translation>它们共用一条上行链路，或瓶颈在主机内存。可用 warpscope-cli run bandwidth --mode all-cards 区分。</translation>
    </message>
    <message>
        <source>There are no GPU-to-GPU results, which is normal on GeForce GPUs.</source>
        <translation>没有 GPU 之间的数值，这在 GeForce GPU 上属正常现象。</translation>
    </message>
    <message>
        <source>They have no peer access, so nvbandwidth skips (waives) those tests.</source>
        <translation>它们没有对等访问，nvbandwidth 会跳过这些测试。</translation>
    </message>
    <message>
        <source>The PCIe generation and width of the GPUs were not checked.</source>
        <translation>未检查各 GPU 的 PCIe 代际和宽度。</translation>
    </message>
    <message>
        <source>If the error mentions the pattern, data arrived wrong: run warpscope-cli run --suite health on that machine.</source>
        <translation>若错误与 pattern 有关，说明传到的数据有误：请在该机器上运行 warpscope-cli run --suite health。</translation>
    </message>
    <message>
        <source>Rows of results that no chart has a place for were left out: {count}.</source>
        <translation>图表中无处显示的结果行已略去：{count} 行。</translation>
    </message>
    <message>
        <source>{what}, GPU 0</source>
        <translation>{what}，GPU 0</translation>
    </message>
    <message>
        <source>nvbandwidth measured {low} host to device, from pinned memory.</source>
        <translation>nvbandwidth 测得从锁页内存进行主机到设备拷贝的速率为 {low}。</translation>
    </message>
    <message>
        <source>nvbandwidth measured {low} to {high} host to device on the {count} GPUs.</source>
        <translation>nvbandwidth 测得 {count} 块 GPU 的主机到设备速率为 {low} 至 {high}。</translation>
    </message>
    <message>
        <source>Copy engine reads</source>
        <translation>拷贝引擎读取</translation>
    </message>
    <message>
        <source>Copy engine writes</source>
        <translation>拷贝引擎写入</translation>
    </message>
    <message>
        <source>{means}, GB/s in one direction</source>
        <translation>{means}，单向 GB/s</translation>
    </message>
    <message>
        <source>The same, seen from the other GPU</source>
        <translation>同一测试，从另一块 GPU 看</translation>
    </message>
    <message>
        <source>The sum of both directions</source>
        <translation>两个方向之和</translation>
    </message>
    <message>
        <source>Bidirectional, kernel</source>
        <translation>双向，核函数</translation>
    </message>
    <message>
        <source>Bidirectional, copy engine</source>
        <translation>双向，拷贝引擎</translation>
    </message>
    <message>
        <source>From and To follow the data, not the arrows that nvbandwidth prints.</source>
        <translation>方向指数据的流向，而非 nvbandwidth 的箭头方向。</translation>
    </message>
    <message>
        <source>nvbandwidth measured {low} to {high} for direct copies between the GPUs.</source>
        <translation>nvbandwidth 测得 GPU 之间直接拷贝的速率为 {low} 至 {high}。</translation>
    </message>
    <message>
        <source>{file} is a database, which can be read only from an uncompressed file. Unpack it first.</source>
        <translation>{file} 是数据库，只能从未压缩的文件读取。请先解压。</translation>
    </message>
    <message>
        <source>The diagonal is halved, because the tool counts both the read and the write.</source>
        <translation>因该工具同时计入读和写，对角线数值已减半。</translation>
    </message>
    <message>
        <source>Transposed, because each of the tool&apos;s rows is the GPU that reads.</source>
        <translation>该工具以行表示读取方，因此已转置。</translation>
    </message>
    <message>
        <source>CPU time of the call, direct, µs</source>
        <translation>调用的 CPU 耗时，直接，µs</translation>
    </message>
    <message>
        <source>CPU time of the call, staged, µs</source>
        <translation>调用的 CPU 耗时，中转，µs</translation>
    </message>
    <message>
        <source>{file}, line {line}: this matrix has a different number of GPUs from the one before it.</source>
        <translation>{file} 第 {line} 行：此矩阵的 GPU 数量与前一个矩阵不同。</translation>
    </message>
    <message>
        <source>The tool does not print the IOMMU, ACS or BAR1 settings.</source>
        <translation>该工具不输出 IOMMU、ACS 或 BAR1 信息。</translation>
    </message>
    <message>
        <source>The connectivity matrix is missing, so some results that are shown as direct may be from staged copies.</source>
        <translation>缺少连通性矩阵，因此部分直接拷贝的数值可能实为中转拷贝的。</translation>
    </message>
    <message>
        <source>The copied data was not checked.</source>
        <translation>未校验所拷贝的数据。</translation>
    </message>
    <message>
        <source>This tool never checks the data, and a pair that loses data can still look fast.</source>
        <translation>该工具从不检查数据，丢数据的 GPU 对也可能显得很快。</translation>
    </message>
    <message>
        <source>Run warpscope-cli run peer on that machine.</source>
        <translation>请在该机器上运行 warpscope-cli run peer。</translation>
    </message>
    <message>
        <source>The slowest direct copy runs at {direct}.</source>
        <translation>最慢的直接拷贝为 {direct}。</translation>
    </message>
    <message>
        <source>The slowest direct copy runs at {direct}, and the slowest copy through the host at {staged}.</source>
        <translation>最慢的直接拷贝为 {direct}，最慢的经主机中转的拷贝为 {staged}。</translation>
    </message>
    <message>
        <source>The slowest copy through the host runs at {staged}.</source>
        <translation>最慢的经主机中转的拷贝为 {staged}。</translation>
    </message>
    <message>
        <source>{file}, line {line}: &quot;{word}&quot; is not a GPU number.</source>
        <translation>{file} 第 {line} 行：“{word}”不是 GPU 编号。</translation>
    </message>
    <message>
        <source>simpleP2P found wrong data, so no speed is reported.</source>
        <translation>simpleP2P 发现数据有误，因此不给出速度。</translation>
    </message>
    <message>
        <source>Data between the two GPUs arrives wrong.</source>
        <translation>两块 GPU 之间传输的数据有误。</translation>
    </message>
    <message>
        <source>simpleP2P found no pair of GPUs with peer access, and tested nothing.</source>
        <translation>simpleP2P 未找到可对等访问的两块 GPU，未做任何测试。</translation>
    </message>
    <message>
        <source>simpleP2P measured {rate} between GPUs {one} and {other}.</source>
        <translation>simpleP2P 测得 GPU {one} 和 {other} 之间的速率为 {rate}。</translation>
    </message>
    <message>
        <source>The data between GPUs {one} and {other} arrives intact.</source>
        <translation>GPU {one} 和 {other} 之间的数据完整送达。</translation>
    </message>
    <message>
        <source>simpleP2P checked the data that two kernels read. It does not check its copies.</source>
        <translation>simpleP2P 检查了两个核函数读到的数据，但不检查其拷贝。</translation>
    </message>
    <message>
        <source>{file}, line {line}: the output is cut off in its first result, which begins here.</source>
        <translation>{file} 第 {line} 行：输出的第一个结果从这里开始，但被截断了。</translation>
    </message>
    <message>
        <source>The output is cut off in the result that begins on line {line}, so that result was left out.</source>
        <translation>从第 {line} 行开始的结果被截断，因此已略去该结果。</translation>
    </message>
    <message>
        <source>{file} is a trace with no GPU work: no kernel, copy or memset. Enable CUDA tracing in the profiler, with ProfilerActivity.CUDA in PyTorch or nsys profile --trace cuda.</source>
        <translation>{file} 是不含 GPU 工作的跟踪记录：没有核函数、拷贝或 memset。请在性能分析器中启用 CUDA 跟踪：在 PyTorch 中用 ProfilerActivity.CUDA，或用 nsys profile --trace cuda。</translation>
    </message>
    <message>
        <source>Operations with no valid timestamps in the trace were left out: {count}.</source>
        <translation>已略去跟踪记录中没有有效时间戳的操作：{count} 个。</translation>
    </message>
    <message>
        <source>Cannot capture standard output: {cause}.</source>
        <translation>无法捕获标准输出：{cause}。</translation>
    </message>
    <message>
        <source>Two outputs would be written to the same file: {one} and {other}. Give each its own name.</source>
        <translation>两个输出会写入同一个文件：{one} 和 {other}。请为它们指定不同的文件名。</translation>
    </message>
    <message>
        <source>The output {output} would overwrite the input {input}.</source>
        <translation>输出 {output} 会覆盖输入 {input}。</translation>
    </message>
    <message>
        <source>A lesson cannot run {id}. Start it from its own page in the window.</source>
        <translation>课程不能运行 {id}。请从窗口中它自己的页面启动。</translation>
    </message>
    <message>
        <source>A lesson can read only files in its own folder. Give the file name without a path.</source>
        <translation>课程只能读取它所在文件夹中的文件。请只给出文件名，不要带路径。</translation>
    </message>
    <message>
        <source>A title cannot contain a placeholder (a name in braces).</source>
        <translation>标题中不能含有占位符（花括号中的名称）。</translation>
    </message>
    <message>
        <source>A step can have only one question.</source>
        <translation>一个步骤只能有一个问题。</translation>
    </message>
    <message>
        <source>A step can have only one experiment.</source>
        <translation>一个步骤只能有一个实验。</translation>
    </message>
    <message>
        <source>Each line of this block must have the form &quot;name: value&quot;.</source>
        <translation>这个代码块的每一行都应是“名称: 值”。</translation>
    </message>
    <message>
        <source>A placeholder (a name in braces) needs an experiment in its step.</source>
        <translation>含有占位符（花括号中的名称）的步骤中必须有实验。</translation>
    </message>
    <message>
        <source>The run has no metric &quot;{id}&quot;. It has: {known}.</source>
        <translation>这次运行没有指标“{id}”。它有：{known}。</translation>
    </message>
    <message>
        <source>title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>header</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>{part} (line {line})</source>
        <translation>{part}（第 {line} 行）</translation>
    </message>
    <message>
        <source>{part} (lines {line} to {last})</source>
        <translation>{part}（第 {line} 至 {last} 行）</translation>
    </message>
    <message>
        <source>{part} ({count} of the lines {line} to {last})</source>
        <translation>{part}（第 {line} 至 {last} 行中的 {count} 行）</translation>
    </message>
    <message>
        <source>Left out: {parts}.</source>
        <translation>已略去：{parts}。</translation>
    </message>
    <message>
        <source>{file}, line {line}: Octave&apos;s type &quot;{word}&quot; cannot be read. Save a real matrix, either full or sparse.</source>
        <translation>{file} 第 {line} 行：无法读取 Octave 的“{word}”类型。请保存为实数的满矩阵或稀疏矩阵。</translation>
    </message>
    <message>
        <source>{file}, line {line}: a second variable, &quot;{word}&quot;, follows &quot;{first}&quot;. Save each in a file of its own.</source>
        <translation>{file} 第 {line} 行：“{first}”之后还有第二个变量“{word}”。请将它们分别保存到单独的文件中。</translation>
    </message>
    <message>
        <source>{file}, line {line}: a second matrix begins here. Save each in a file of its own.</source>
        <translation>{file} 第 {line} 行：第二个矩阵从这里开始。请将它们分别保存到单独的文件中。</translation>
    </message>
    <message>
        <source>Entries listed: {count}, with no values, so each is 1.</source>
        <translation>列出了 {count} 个元素，均未给出数值，因此每个都是 1。</translation>
    </message>
    <message>
        <source>Entries listed: {count}.</source>
        <translation>列出了 {count} 个元素。</translation>
    </message>
    <message>
        <source>The triangle that it lists was mirrored with the opposite sign.</source>
        <translation>文件所列的三角部分已取反号后镜像。</translation>
    </message>
    <message>
        <source>{file}, line {line}: a skew-symmetric matrix must have zeros on its diagonal.</source>
        <translation>{file} 第 {line} 行：反对称矩阵的对角线应为零。</translation>
    </message>
    <message>
        <source>{file}, line {line}: a symmetric file must list only one triangle, but this one has entries in both. If it lists the whole matrix, write &quot;general&quot; in its banner.</source>
        <translation>{file} 第 {line} 行：对称文件只能列出一个三角部分，而此文件在两个三角部分都有元素。若列出的是整个矩阵，请在文件头中写“general”。</translation>
    </message>
    <message>
        <source>{file}, line {line}: &quot;{word}&quot; has a comma. Matrix Market needs a decimal point, and no thousands separators.</source>
        <translation>{file} 第 {line} 行：“{word}”含有逗号。Matrix Market 使用小数点，且不带千位分隔符。</translation>
    </message>
    <message>
        <source>This size does not fit: {file} has {count} entries, and only {free} is available for them.</source>
        <translation>此规模放不下：{file} 有 {count} 个元素，而可用空间只有 {free}。</translation>
    </message>
    <message>
        <source>Entries at the same position were added.</source>
        <translation>位置相同的元素已相加。</translation>
    </message>
    <message>
        <source>{file} was read as a matrix of {rows} × {columns}.</source>
        <translation>{file} 已读作 {rows} × {columns} 的矩阵。</translation>
    </message>
    <message>
        <source>The triangle that it lists was mirrored.</source>
        <translation>文件所列的三角部分已镜像。</translation>
    </message>
    <message>
        <source>{file}, line {line}: the block of columns that ends here has {found} rows, and the first has {rows}.</source>
        <translation>{file} 第 {line} 行：在此结束的列块有 {found} 行，而第一块有 {rows} 行。</translation>
    </message>
    <message>
        <source>Its blocks of columns were put side by side.</source>
        <translation>各个列块已左右拼接。</translation>
    </message>
    <message>
        <source>{file}, line {line}: the next block should begin at column {column}.</source>
        <translation>{file} 第 {line} 行：下一块应从第 {column} 列开始。</translation>
    </message>
    <message>
        <source>row numbers</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>{file}, line {line}: entries have three columns (row, column and value), and this table has {count}. If it is the matrix itself, use --table matrix.</source>
        <translation>{file} 第 {line} 行：元素列表应有三列（行、列和值），而此表有 {count} 列。如果它就是矩阵本身，请使用 --table matrix。</translation>
    </message>
    <message>
        <source>{file} was read as the matrix itself: entries have three columns, and it has {count}.</source>
        <translation>{file} 已读作矩阵本身：元素列表应有三列，而它有 {count} 列。</translation>
    </message>
    <message>
        <source>Line {line} was taken as the numbers of rows, columns and entries.</source>
        <translation>第 {line} 行已视为行数、列数和元素个数。</translation>
    </message>
    <message>
        <source>Line {line} of {file} was taken as the size, but it could be an entry. If it is one, move it down.</source>
        <translation>{file} 的第 {line} 行已视为矩阵大小，但它也可能是一个元素。如果是元素，请将它下移。</translation>
    </message>
    <message>
        <source>Line {line} of {file} was read as an entry. If it gives the size, the file is damaged: it announces {announced} entries, and {count} follow.</source>
        <translation>{file} 的第 {line} 行已读作一个元素。如果它给出的是大小，则文件已损坏：它声明有 {announced} 个元素，而其后有 {count} 个。</translation>
    </message>
    <message>
        <source>{file}: its header gives a size of {rows} × {columns}, which must hold every index and have sides up to {limit}.</source>
        <translation>{file}：表头给出的大小为 {rows} × {columns}，它必须容纳所有索引，且边长不超过 {limit}。</translation>
    </message>
    <message>
        <source>Entries listed: {count}, with the row, the column and the value in columns {columns}, and indices from {base}.</source>
        <translation>列出了 {count} 个元素，行、列和值所在的列依次为 {columns}，索引从 {base} 开始。</translation>
    </message>
    <message>
        <source>{file} is not one triangle: line {below} is below the diagonal, and line {above} is above it. If it lists the whole matrix, use --table entries.</source>
        <translation>{file} 不是单个三角部分：第 {below} 行在对角线下方，而第 {above} 行在对角线上方。如果它列出的是整个矩阵，请使用 --table entries。</translation>
    </message>
    <message>
        <source>{file} lists only the lower triangle, so the upper one was read as zeros. If the matrix is symmetric, mirror it with --table triangle.</source>
        <translation>{file} 只列出了下三角，因此上三角被读作零。如果矩阵是对称的，请用 --table triangle 将其镜像。</translation>
    </message>
    <message>
        <source>{file} lists only the upper triangle, so the lower one was read as zeros. If the matrix is symmetric, mirror it with --table triangle.</source>
        <translation>{file} 只列出了上三角，因此下三角被读作零。如果矩阵是对称的，请用 --table triangle 将其镜像。</translation>
    </message>
    <message>
        <source>{file} holds no rows of numbers. Save a table of plain numbers, such as CSV.</source>
        <translation>{file} 中没有由数字组成的行。请保存为纯数字的表格，例如 CSV。</translation>
    </message>
    <message>
        <source>{file}, line {line}: the rows from here on are a printed triangle, each a number longer or shorter than the last. Save the whole matrix, or list the triangle as row, column and value and use --table triangle.</source>
        <translation>{file} 第 {line} 行：从这里起是打印出来的三角矩阵，每行比上一行多或少一个数。请保存整个矩阵，或按行、列和值列出该三角部分并使用 --table triangle。</translation>
    </message>
    <message>
        <source>Line {line} of {file} was left out, but it may be a damaged row. If it is a title, begin it with #.</source>
        <translation>{file} 的第 {line} 行已略去，但它可能是损坏的数据行。如果它是标题，请以 # 开头。</translation>
    </message>
    <message>
        <source>Every number was multiplied by the common scale factor, {factor}.</source>
        <translation>每个数都已乘以公共比例因子 {factor}。</translation>
    </message>
    <message>
        <source>{file}, line {line}: more columns begin here. Save each row on one line.</source>
        <translation>{file} 第 {line} 行：更多的列从这里开始。请将每一行数据保存在同一行中。</translation>
    </message>
    <message>
        <source>Line {line} of {file} was read as numbers, but it counts from 0, as the header that pandas writes does. If it is a header, delete it.</source>
        <translation>{file} 的第 {line} 行已读作数字，但它从 0 开始计数，与 pandas 写出的表头一样。如果它是表头，请将其删除。</translation>
    </message>
    <message>
        <source>The first column of {file} was read as data, but it counts the rows. To leave it out, name it &quot;id&quot; in a header.</source>
        <translation>{file} 的第一列已读作数据，但它是各行的序号。若要略去它，请在表头中将其命名为“id”。</translation>
    </message>
    <message>
        <source>A second table may begin at line {line} of {file}, below a comment. All the rows were read as one table.</source>
        <translation>{file} 第 {line} 行上方有注释，第二个表格可能从这里开始。所有行已读作同一个表格。</translation>
    </message>
    <message>
        <source>columns {columns}</source>
        <translation>列 {columns}</translation>
    </message>
    <message>
        <source>row labels</source>
        <translation>行标签</translation>
    </message>
    <message>
        <source>column {columns}</source>
        <translation>列 {columns}</translation>
    </message>
    <message>
        <source>Everything before column {column} of {file} was left out as row labels, but it has numbers or missing values in it.</source>
        <translation>{file} 中第 {column} 列之前的内容已作为行标签略去，但其中含有数字或缺失值。</translation>
    </message>
    <message>
        <source>Line {line} of {file} was read as data, but its label says that it is a total. If it is, delete it.</source>
        <translation>{file} 的第 {line} 行已读作数据，但其标签表明它是合计行。如果确实如此，请将其删除。</translation>
    </message>
    <message>
        <source>{file}, line {line}: the table ends here with {found} rows of {width} numbers, but its header announces {rows} rows of {columns}.</source>
        <translation>{file} 第 {line} 行：表格在此结束，共 {found} 行，每行 {width} 个数，但表头声明的是 {rows} 行，每行 {columns} 个数。</translation>
    </message>
    <message>
        <source>{file}, line {line}: &quot;{word}&quot; has a comma, and other numbers have a decimal point. Save the table with one kind of decimal mark, and no thousands separators.</source>
        <translation>{file} 第 {line} 行：“{word}”含有逗号，而其他数使用小数点。保存表格时请统一小数符号，且不带千位分隔符。</translation>
    </message>
    <message>
        <source>{file}, line {line}: &quot;{word}&quot; is ambiguous: the comma may be a decimal mark or a thousands separator. Save the table with a decimal point, and no thousands separators.</source>
        <translation>{file} 第 {line} 行：“{word}”有歧义：逗号可能是小数符号，也可能是千位分隔符。保存表格时请使用小数点，且不带千位分隔符。</translation>
    </message>
    <message>
        <source>&quot;{word}&quot; on line {line} of {file} was read with a decimal point, but every point in the file may mark thousands. If so, save it without them.</source>
        <translation>{file} 第 {line} 行的“{word}”已按小数点读取，但文件中的每个点都可能是千位分隔符。如果是，请去掉它们后再保存。</translation>
    </message>
    <message>
        <source>{file} lacks the archive member {part}.</source>
        <translation>{file} 缺少压缩包成员 {part}。</translation>
    </message>
    <message>
        <source>The non-empty tiles of this {rows} × {columns} matrix need {needed}, and do not fit in the {free} available for them. Its entries are scattered: try reordering it with --reorder rcm, or a smaller --tile.</source>
        <translation>此 {rows} × {columns} 矩阵的非空分块需要 {needed}，可用的 {free} 放不下。其元素较分散：请尝试用 --reorder rcm 重排，或减小 --tile。</translation>
    </message>
    <message>
        <source>This size does not fit: the non-empty tiles of a {rows} × {columns} matrix need at least {needed}, and only {free} is available for them.</source>
        <translation>此规模放不下：{rows} × {columns} 矩阵的非空分块至少需要 {needed}，而可用空间只有 {free}。</translation>
    </message>
    <message>
        <source>Whether a table of three columns is the matrix itself, or lists its entries as row, column and value: all of them, or one triangle that is to be mirrored.</source>
        <translation>三列的表格是矩阵本身，还是按行、列和值列出的元素：全部元素，或需要镜像的一个三角部分。</translation>
    </message>
    <message>
        <source>One triangle</source>
        <translation>一个三角部分</translation>
    </message>
    <message>
        <source>The number of rows and columns in a tile. Products are kept or skipped a whole tile at a time.</source>
        <translation>每个分块的行数和列数。乘积以整个分块为单位保留或跳过。</translation>
    </message>
    <message>
        <source>{name}: the entry {value} at row {row}, column {column} is too large for {precision}. Try {wider}, which has a wider range.</source>
        <translation>{name}：第 {row} 行第 {column} 列的元素 {value} 超出 {precision} 的范围。请尝试范围足够的 {wider}。</translation>
    </message>
    <message>
        <source>Wrong result from &quot;{variant}&quot;, so no time is reported.</source>
        <translation>“{variant}”的结果有误，因此不给出耗时。</translation>
    </message>
    <message>
        <source>unsteady</source>
        <translation>不稳定</translation>
    </message>
    <message>
        <source>includes launch time</source>
        <translation>含启动时间</translation>
    </message>
    <message>
        <source>throttled</source>
        <translation>已降频</translation>
    </message>
    <message>
        <source>Unsteady: sampling ended before the median was known to within 0.5%, so another run may give a different value.</source>
        <translation>不稳定：采样结束时，中位数的误差还没有降到 0.5% 以内，再运行一次可能得到不同的值。</translation>
    </message>
    <message>
        <source>Includes launch time: the host took too long to queue the work, so the GPU may have waited for it inside the timed interval.</source>
        <translation>含启动时间：主机排入工作花的时间太长，GPU 可能在计时区间内等待过主机。</translation>
    </message>
    <message>
        <source>Throttled: the GPU lowered its clocks for power or temperature during the measurement. See nvidia-smi -q -d PERFORMANCE.</source>
        <translation>已降频：测量期间 GPU 因功耗或温度降低了时钟频率。请查看 nvidia-smi -q -d PERFORMANCE。</translation>
    </message>
    <message>
        <source>L2 cache: the data is small enough to stay in the GPU&apos;s L2 cache, so this may be the speed of the cache and not of GPU memory.</source>
        <translation>L2 缓存：数据小到可以留在 GPU 的 L2 缓存中，所以这可能是缓存的速度，而不是显存的速度。</translation>
    </message>
    <message>
        <source>Measured on {device} · not verified</source>
        <translation>实测于 {device} · 未验证</translation>
    </message>
    <message>
        <source>That warpscope-cli is from another release: its protocol is &quot;{greeting}&quot;. Install this release there too.</source>
        <translation>那个 warpscope-cli 属于另一个版本：它的协议是“{greeting}”。请在那里也安装此版本。</translation>
    </message>
    <message>
        <source>Another tool is using CUPTI, NVIDIA&apos;s tracing library. Close that tool to get exact times.</source>
        <translation>另一工具正在使用 NVIDIA 的跟踪库 CUPTI。关闭该工具即可得到精确时间。</translation>
    </message>
    <message>
        <source>This copy of Warpscope was built without CUPTI, NVIDIA&apos;s tracing library.</source>
        <translation>此 Warpscope 构建时未包含 NVIDIA 的跟踪库 CUPTI。</translation>
    </message>
    <message>
        <source>A run of &quot;{id}&quot; is too large for a result file, so nothing was saved.</source>
        <translation>“{id}”的一次运行太大，结果文件无法容纳，因此没有保存任何内容。</translation>
    </message>
    <message>
        <source>{file} does not fit in the memory that is free. Close other programs, or open it on a machine with more memory.</source>
        <translation>可用内存不足以打开 {file}。请关闭其他程序，或在内存更大的机器上打开。</translation>
    </message>
    <message>
        <source>{file} is larger than the limit of {limit} for what lies outside its runs.</source>
        <translation>{file} 中运行以外的内容超过了 {limit} 的上限。</translation>
    </message>
    <message>
        <source>{file} is larger than the limit of {limit} for one run.</source>
        <translation>{file} 中的单次运行超过了 {limit} 的大小上限。</translation>
    </message>
    <message>
        <source>{file} holds more values than the limit of {limit} for one run.</source>
        <translation>{file} 中单次运行所含的值超过了 {limit} 个的上限。</translation>
    </message>
    <message>
        <source>There is no GPU {index}. The last is GPU {last}.</source>
        <translation>没有 GPU {index}。最后一个是 GPU {last}。</translation>
    </message>
    <message>
        <source>Another process uses GPU {gpu}, so these timings are unreliable. Find it with nvidia-smi.</source>
        <translation>另有进程在使用 GPU {gpu}，因此这些计时不可靠。请用 nvidia-smi 找到它。</translation>
    </message>
    <message>
        <source>This size does not fit: it needs {needed} of GPU memory, and {free} is free.</source>
        <translation>此规模过大：需要 {needed} 显存，可用 {free}。</translation>
    </message>
    <message>
        <source>This system or container does not allow setting a NUMA policy.</source>
        <translation>此系统或容器不允许设置 NUMA 策略。</translation>
    </message>
    <message>
        <source>This process is not allowed to run on any CPU of NUMA node {node}.</source>
        <translation>此进程不允许在 NUMA 节点 {node} 的任何 CPU 上运行。</translation>
    </message>
    <message>
        <source>Memory cannot be placed on NUMA node {node}: {cause}.</source>
        <translation>无法将内存放在 NUMA 节点 {node} 上：{cause}。</translation>
    </message>
    <message>
        <source>The CPU works for {cpu}, and the GPU for {gpu}. Overlap hides {hidden}.</source>
        <translation>CPU 工作了 {cpu}，GPU 工作了 {gpu}。重叠隐藏了 {hidden}。</translation>
    </message>
    <message>
        <source>GPU {gpu}, stream {n}</source>
        <translation>GPU {gpu}，流 {n}</translation>
    </message>
    <message>
        <source>Total duration</source>
        <translation>总耗时</translation>
    </message>
    <message>
        <source>Unified memory migrated on demand {all} times.</source>
        <translation>统一内存按需迁移了 {all} 次。</translation>
    </message>
    <message>
        <source>{faults} of the migrations followed a page fault, and {speculative} were speculative. {count} of them, {size}, happened while a kernel was running.</source>
        <translation>其中 {faults} 次由缺页引起，{speculative} 次是推测性迁移。有 {count} 次（{size}）发生在核函数运行期间。</translation>
    </message>
    <message>
        <source>Move the data before it is used, with cudaMemPrefetchAsync.</source>
        <translation>在使用数据之前，用 cudaMemPrefetchAsync 把它迁移过去。</translation>
    </message>
    <message>
        <source>Look at what the host does in the longest gaps.</source>
        <translation>看看主机在最长的空隙里做什么。</translation>
    </message>
    <message>
        <source>Record the host&apos;s CUDA calls too.</source>
        <translation>请同时记录主机的 CUDA 调用。</translation>
    </message>
    <message>
        <source>{count} such calls take {time}, and each call that frees memory waits until the GPU is idle.</source>
        <translation>{count} 次此类调用耗时 {time}，且每次释放内存都要等到 GPU 空闲。</translation>
    </message>
    <message>
        <source>Graph launches</source>
        <translation>图启动次数</translation>
    </message>
    <message>
        <source>{file}: the trace is cut off before its first complete GPU operation. The profiler may have been stopped while it wrote.</source>
        <translation>{file}：跟踪文件在第一个完整的 GPU 操作之前就被截断了。性能分析器可能在写入时被中止。</translation>
    </message>
    <message>
        <source>The file is cut off, so the end of the trace is missing. Every complete event before the cut was read.</source>
        <translation>文件被截断，缺少跟踪的结尾。截断处之前的完整事件都已读入。</translation>
    </message>
    <message>
        <source>Parts of the file are not valid JSON. Events that were mended: {mended}. Events that were left out: {left_out}.</source>
        <translation>文件中有些部分不是有效的 JSON。已修复的事件：{mended} 个。已略去的事件：{left_out} 个。</translation>
    </message>
    <message>
        <source>{file}: one event of the trace is larger than the limit of {limit}.</source>
        <translation>{file}：跟踪文件中有一个事件超过了 {limit} 的上限。</translation>
    </message>
    <message>
        <source>{file} is a profile of nvprof, which Warpscope does not read. Record the program with nsys profile, and export it with nsys export --type sqlite.</source>
        <translation>{file} 是 nvprof 的分析结果，Warpscope 不能读取。请用 nsys profile 记录程序，再用 nsys export --type sqlite 导出。</translation>
    </message>
    <message>
        <source>Depth first issues one chunk&apos;s upload, kernel and download before the next chunk&apos;s. Breadth first issues all uploads, then all kernels, then all downloads.</source>
        <translation>深度优先先提交一段数据的上传、核函数和下载，再提交下一段。广度优先先提交所有上传，再提交所有核函数，最后提交所有下载。</translation>
    </message>
    <message>
        <source>Adds a common mistake to the loop that issues the work.</source>
        <translation>在提交工作的循环中加入一种常见的错误做法。</translation>
    </message>
    <message>
        <source>With pageable memory, cudaMemcpyAsync blocks the host during the copy, so no other work is issued meanwhile.</source>
        <translation>使用可分页内存时，cudaMemcpyAsync 在拷贝期间会阻塞主机，因此无法提交其他工作。</translation>
    </message>
    <message>
        <source>cudaDeviceSynchronize blocks the host until the GPU is idle, so the iterations of the loop cannot overlap.</source>
        <translation>cudaDeviceSynchronize 会阻塞主机直到 GPU 空闲，因此循环的各次迭代无法重叠。</translation>
    </message>
    <message>
        <source>cudaFree waits until the GPU is idle, as cudaDeviceSynchronize does, and the allocation costs time too.</source>
        <translation>cudaFree 和 cudaDeviceSynchronize 一样会等到 GPU 空闲，而且分配本身也耗时。</translation>
    </message>
    <message>
        <source>Asynchronous calls return before their work is done, so synchronise before reading.</source>
        <translation>异步调用在工作完成前就已返回，因此读取之前要先同步。</translation>
    </message>
    <message>
        <source>The GPU can read and write **pinned** (page-locked) host memory by itself. `malloc` gives **pageable** memory, which the operating system may move, so the driver has to pass the data through a pinned buffer of its own.</source>
        <translation>GPU 可以自行读写 **锁页** （pinned）主机内存。`malloc` 分配的是 **可分页** 内存，操作系统可能移动它，因此驱动必须让数据经过自己的锁页缓冲区中转。</translation>
    </message>
    <message>
        <source>The dotted line is the raw rate of the PCIe link. Packet headers use part of that rate, so a healthy link reaches 70 to 90% of it, and less in a busy shared server.</source>
        <translation>点线是 PCIe 链路的原始速率。包头会占去一部分，所以健康的链路可达其 70% 至 90%，在繁忙的共用服务器上则更低。</translation>
    </message>
    <message>
        <source>A device-to-device copy stays inside the GPU. If it fits in the L2 cache, it can run faster than GPU memory would allow.</source>
        <translation>设备到设备的拷贝不离开 GPU。如果数据能放入 L2 缓存，速度可以超过显存的上限。</translation>
    </message>
    <message>
        <source>The **Copy methods** sheet adds two kinds of pinned memory. **Registered** memory is a buffer that you allocated yourself and pinned afterwards. **Write-combined** memory bypasses the CPU&apos;s caches, so the CPU reads it very slowly. The sheet also compares the **copy engine**, the hardware that normally does the copying, with a kernel that accesses pinned memory directly. When both directions run at once, they slow each other down.</source>
        <translation>**拷贝方式** 页还加入了两种锁页内存。 **已注册** 内存是自己分配、事后再锁页的缓冲区。 **写合并** 内存不经过 CPU 缓存，因此 CPU 读它非常慢。该页还比较了 **拷贝引擎** （通常负责拷贝的硬件）与直接访问锁页内存的核函数。两个方向同时传输时会互相拖慢。</translation>
    </message>
    <message>
        <source>The **Findings** sheet says whether the PCIe link is healthy, and gives the evidence.</source>
        <translation>**诊断** 页会说明 PCIe 链路是否健康，并给出依据。</translation>
    </message>
    <message>
        <source>**Try this:** the grey line is a fit of time = latency + size / bandwidth. Its mark shows the size at which a copy reaches half of the full bandwidth. Are your program&apos;s copies larger than that?</source>
        <translation>**试一试：** 灰线是按“时间 = 延迟 + 大小 / 带宽”拟合的结果，其标记是拷贝达到一半带宽时的大小。你的程序中的拷贝比它大吗？</translation>
    </message>
    <message>
        <source>Each point is a median, and its error bar covers the middle half of the samples. 1 GB/s is 10⁹ bytes a second.</source>
        <translation>每个点是中位数，误差棒覆盖中间一半的样本。1 GB/s 即每秒 10⁹ 字节。</translation>
    </message>
    <message>
        <source>A kernel of only 8 blocks leaves most of a GPU idle. A **stream** is a queue of GPU work that runs in order. Kernels in different streams can run concurrently, so k small kernels take little longer than one.</source>
        <translation>只有 8 个线程块的核函数会让 GPU 的大部分闲置。 **流** 是按顺序执行的 GPU 工作队列。不同流中的核函数可以并发运行，因此 k 个小核函数的耗时比一个多不了多少。</translation>
    </message>
    <message>
        <source>k kernels do k times the work, so the speed-up is k · t(1) / t(k), where t(k) is the time that they take together. It levels off when the arithmetic units of the streaming multiprocessors (SMs) are fully used, or when the GPU reaches its limit on concurrent kernels.</source>
        <translation>k 个核函数完成 k 倍的工作，因此加速比为 k · t(1) / t(k)，其中 t(k) 是它们一起运行的耗时。当流式多处理器（SM）的运算单元用满，或 GPU 达到并发核函数数量的上限时，加速比趋于平缓。</translation>
    </message>
    <message>
        <source>**Try this:** raise the number of streams until some kernels on the timeline have to wait for others to finish. Then lower the number of additions to make the kernels short: can the host launch them fast enough?</source>
        <translation>**试一试：** 增加流的数量，直到时间线上有些核函数必须等其他核函数结束才能开始。再减少加法次数，让核函数变短：主机启动得够快吗？</translation>
    </message>
    <message>
        <source>The table shows the properties that the driver and Linux report for each GPU. The peak bandwidth and the peak fp32 rate are theoretical: they are calculated from the GPU&apos;s clocks, and no program reaches them.</source>
        <translation>表中是驱动和 Linux 报告的各 GPU 属性。峰值带宽和 fp32 峰值是理论值：它们由 GPU 的时钟频率算出，任何程序都达不到。</translation>
    </message>
    <message>
        <source>An idle PCIe link drops to a slower generation to save power. To judge the link, use the **Bandwidth** page, which reads its state under load.</source>
        <translation>PCIe 链路空闲时会降到较慢的代际以省电。要判断链路的好坏，请看 **带宽** 页面，那里是在负载下读取链路状态的。</translation>
    </message>
    <message>
        <source>The map shows how each pair of GPUs is connected. From the closest to the most distant, the connections are NVLink, a PCIe switch, one host bridge (where PCIe enters the CPU), one NUMA node (a group of CPU cores with memory of its own), and across NUMA nodes. A virtual machine hides most of this.</source>
        <translation>拓扑图显示每对 GPU 的连接方式，由近到远依次为：NVLink、PCIe 交换芯片、同一主桥（PCIe 接入 CPU 之处）、同一 NUMA 节点（一组 CPU 核心及其本地内存）、跨 NUMA 节点。虚拟机会隐藏其中大部分信息。</translation>
    </message>
    <message>
        <source>**Try this:** run `warpscope-cli run --suite health`. It checks every GPU and every pair of GPUs, and says what to do about each finding.</source>
        <translation>**试一试：** 运行 `warpscope-cli run --suite health`。它会检查每块 GPU 和每对 GPU，并为每项诊断给出处理办法。</translation>
    </message>
    <message>
        <source>The CUDA runtime does not throw exceptions or print errors. It reports a mistake in one of three places, and you see it only if you check there.</source>
        <translation>CUDA 运行时不会抛出异常，也不会打印错误。它在以下三处之一报告错误，不去检查就看不到。</translation>
    </message>
    <message>
        <source>- An API **call** such as `cudaMalloc` returns an error code.</source>
        <translation>- `cudaMalloc` 等 API **调用** 会返回错误码。</translation>
    </message>
    <message>
        <source>- A kernel **launch** returns nothing. Call `cudaGetLastError()` straight after it, because the next synchronisation does not report a refused launch.</source>
        <translation>- 核函数 **启动** 不返回任何值。要紧接着调用 `cudaGetLastError()`，因为下一次同步不会报告被拒绝的启动。</translation>
    </message>
    <message>
        <source>- A fault inside a kernel, such as an illegal address, is reported by the next **synchronisation**. The process can then no longer use CUDA, so no such fault is caused here.</source>
        <translation>- 核函数内部的故障（如非法地址）由下一次 **同步** 报出。此后该进程无法再使用 CUDA，因此这里不会触发此类故障。</translation>
    </message>
    <message>
        <source>The worst mistakes are not reported at all. You find them only by checking the result, or with `compute-sanitizer`. The Findings sheet says how to detect and fix each mistake, and every fix was run.</source>
        <translation>最糟的错误根本不会被报告，只有检查结果或用 `compute-sanitizer` 才能发现。“诊断”页说明了每种错误的检测方法和修正方法，每项修正都实际运行过。</translation>
    </message>
    <message>
        <source>**Try this:** make the number of elements a multiple of the block size. Both silent mistakes then give the right result, so they would stay hidden until the size changed.</source>
        <translation>**试一试：** 把元素数设为线程块大小的倍数。此时两个静默错误都会给出正确结果，因此会一直隐藏到规模改变为止。</translation>
    </message>
    <message>
        <source>A kernel is launched as a **grid** of **blocks** of threads. Each thread computes which element is its own: `blockIdx.x * blockDim.x + threadIdx.x`, and likewise in y and z.</source>
        <translation>核函数以 **网格** 的形式启动，网格由 **线程块** 组成。每个线程自行算出所负责的元素：`blockIdx.x * blockDim.x + threadIdx.x`，y 和 z 方向同理。</translation>
    </message>
    <message>
        <source>Only whole blocks can be launched, so the grid is rounded up, and some threads lie past the end of the data. They are drawn pale. A bounds check, the **guard**, makes them return before they access the array.</source>
        <translation>线程块只能整块启动，因此网格要向上取整，有些线程会超出数据末尾，图中以浅色显示。 **边界检查** 让它们在访问数组之前返回。</translation>
    </message>
    <message>
        <source>The GPU divides each block into **warps** of 32 threads that execute together. A thread&apos;s position in its warp is its **lane**. Each block runs on one streaming **multiprocessor** (SM), and blocks run in no guaranteed order. **Occupancy** is the number of threads resident on a multiprocessor, as a share of the most it can hold. It depends on the block size.</source>
        <translation>GPU 把每个线程块划分为 **线程束** ，每束 32 个线程一同执行。线程在线程束中的位置称为 **通道** 。每个线程块在一个流式 **多处理器** （SM）上运行，各线程块的运行顺序不作保证。 **占用率** 是驻留在多处理器上的线程数占其上限的比例，它取决于线程块大小。</translation>
    </message>
    <message>
        <source>**Try this:** click a cell to see how its thread computes its index. Then colour by warp, and set Block x to 12.</source>
        <translation>**试一试：** 点击一个单元格，查看其线程如何算出索引。然后按线程束着色，并把“线程块 x”设为 12。</translation>
    </message>
    <message>
        <source>A kernel launch is **asynchronous**: the call returns at once, and the host (the CPU) continues while the kernel runs. CPU work placed **after the launch and before the synchronisation** overlaps the kernel. The same work placed **before the launch** adds to the total time.</source>
        <translation>核函数启动是 **异步** 的：调用立即返回，核函数运行的同时主机（CPU）继续执行。放在 **启动之后、同步之前** 的 CPU 工作与核函数重叠；同样的工作放在 **启动之前** 则会增加总耗时。</translation>
    </message>
    <message>
        <source>The speed-up is at most 2×, reached when the CPU work and the kernel take equally long. Overlap can save only the shorter of the two, so it gains little if one is much longer than the other.</source>
        <translation>加速比最多为 2 倍，在 CPU 工作与核函数耗时相等时达到。重叠最多只能省下两者中较短的那一段，因此若一方远长于另一方，收益就很小。</translation>
    </message>
    <message>
        <source>A library often has a better kernel than one that you would write. **Thrust** has scans (running sums), sorts and reductions. **cuBLAS** has matrix products, **cuSOLVER** has factorisations and eigenvalues, and **cuRAND** has random numbers.</source>
        <translation>库里的核函数往往比自己写的更好。 **Thrust** 提供扫描（前缀和）、排序和归约， **cuBLAS** 提供矩阵乘积， **cuSOLVER** 提供矩阵分解和特征值， **cuRAND** 提供随机数。</translation>
    </message>
    <message>
        <source>Each library first solves a problem small enough to check by hand. cuBLAS and cuSOLVER store matrices in column-major order (column by column), as Fortran does.</source>
        <translation>每个库先求解一个小到可以手算验证的问题。cuBLAS 和 cuSOLVER 与 Fortran 一样按列主序（逐列）存储矩阵。</translation>
    </message>
    <message>
        <source>Every call has a fixed overhead, so speed rises with the size of the problem before it levels off. Small problems are better solved on the CPU, or many at once in a batch.</source>
        <translation>每次调用都有固定开销，因此速度随问题规模先上升再趋平。小问题更适合在 CPU 上求解，或合成一批处理。</translation>
    </message>
    <message>
        <source>**Try this:** take 1,000 samples, and then a million. The noise in a histogram falls only with the square root of the count, so a hundred times as many samples make it ten times as smooth.</source>
        <translation>**试一试：** 先取 1,000 个样本，再取一百万个。直方图的噪声只随样本数的平方根下降，因此样本多一百倍，直方图只平滑十倍。</translation>
    </message>
    <message>
        <source>Each step computes the force on every atom from the atoms within 10 Å, and advances the motion by 5 fs. In the first half of the run a **thermostat** rescales the velocities to hold the temperature. In the second half it is off, and the total energy must stay constant.</source>
        <translation>每一步先算出每个原子受 10 Å 以内原子的作用力，再把运动推进 5 fs。运行的前半段由 **恒温器** 缩放速度以维持温度；后半段关闭恒温器，总能量应保持不变。</translation>
    </message>
    <message>
        <source>On the CPU, computing the forces takes nearly all the time. Moving only that part to the GPU helps, until the copies and the work left on the CPU dominate. This is **Amdahl&apos;s law**: the part that you do not speed up limits the speed-up. The rest of the gain comes from keeping the atoms in GPU memory.</source>
        <translation>在 CPU 上，几乎全部时间都花在力的计算上。只把这部分移到 GPU 上就有收益，直到拷贝和留在 CPU 上的工作成为主导。这就是 **阿姆达尔定律** ：未被加速的部分限制了加速比。其余收益来自让原子常驻显存。</translation>
    </message>
    <message>
        <source>Each atom checks only its **neighbour list**, which holds the atoms within 11 Å. When any atom has moved 0.5 Å, all lists are rebuilt by sorting the atoms into cells, so no pair within 10 Å is ever missed.</source>
        <translation>每个原子只检查自己的 **邻居列表** ，其中是 11 Å 以内的原子。一旦有原子移动了 0.5 Å，就把原子分入元胞并重建所有列表，因此不会漏掉任何 10 Å 以内的原子对。</translation>
    </message>
    <message>
        <source>The **radial distribution** g(r) is the density of atoms at a distance r from an atom, relative to the average. A crystal shows sharp peaks, and a liquid shows broad ripples.</source>
        <translation>**径向分布** g(r) 是距某原子 r 处的原子密度与平均密度之比。晶体呈现尖锐的峰，液体则呈现平缓的波纹。</translation>
    </message>
    <message>
        <source>**Try this:** set the temperature to 500 K. The box cannot expand, so the crystal melts only far above argon&apos;s usual melting point of 84 K.</source>
        <translation>**试一试：** 把温度设为 500 K。盒子无法膨胀，因此晶体要在远高于氩通常熔点 84 K 时才会熔化。</translation>
    </message>
    <message>
        <source>A point&apos;s **neighbour list** holds the other points within the cut-off distance. The CPU tests each pair once, and appends a close pair to both lists. If the GPU does the same, two threads may append to one list at the same time. An **atomic** addition, which no other thread can interrupt, gives each its own slot. The order then changes from run to run, so the lists are compared as sets.</source>
        <translation>一个点的 **邻居列表** 包含截断半径以内的其他点。CPU 对每对点只检测一次，并把相邻的点对追加到双方的列表。GPU 若照此办理，两个线程就可能同时向同一列表追加。 **原子** 加法不会被其他线程打断，让每个线程得到自己的位置。这样顺序每次运行都不同，因此列表按集合比较。</translation>
    </message>
    <message>
        <source>Atomics are not needed if threads share nothing: each thread tests every point, and writes only its own list. That takes twice as many tests, yet it is often no slower.</source>
        <translation>如果线程之间什么都不共享，就不需要原子操作：每个线程检测所有点，只写自己的列表。检测次数翻倍，却往往并不更慢。</translation>
    </message>
    <message>
        <source>Both searches take time in proportion to the square of the number of points. A **cell list** sorts the points into cells as wide as the cut-off, so each point is tested only against its own cell and the adjacent ones. With many points, the better algorithm gains more than the faster hardware does.</source>
        <translation>这两种搜索的耗时都与点数的平方成正比。 **元胞列表** 把点分入边长等于截断半径的元胞，每个点只需与所在元胞及相邻元胞中的点比较。点数很多时，更好的算法比更快的硬件收益更大。</translation>
    </message>
    <message>
        <source>**Try this:** zoom in on a corner. Raise the cut-off to 2.5 to include each atom&apos;s second-nearest neighbours. Then open a file of your own points.</source>
        <translation>**试一试：** 放大一个角落。把截断半径增大到 2.5，以纳入次近邻。然后打开你自己的点文件。</translation>
    </message>
    <message>
        <source>A **stream** is a queue of GPU work that runs in order. Work in different streams can run at the same time if it needs different parts of the GPU. One **copy engine** uploads (host to device, H2D), the **compute engine** runs kernels, and another copy engine downloads (device to host, D2H).</source>
        <translation>**流** 是按顺序执行的 GPU 工作队列。不同流中的工作如果用到 GPU 的不同部件，就可以同时运行：一个 **拷贝引擎** 负责上传（主机到设备，H2D）， **计算引擎** 运行核函数，另一个拷贝引擎负责下载（设备到主机，D2H）。</translation>
    </message>
    <message>
        <source>Split the data into chunks and give each chunk its own stream. One chunk can then upload while another downloads. Click an operation on the timeline to see what it waited for. The thin bars under the operations show what a model predicts from runs in one stream.</source>
        <translation>把数据切成多段，每段使用自己的流，一段上传的同时就可以下载另一段。点击时间线上的一个操作，可查看它在等什么。操作下方的细条是模型根据单流运行作出的预测。</translation>
    </message>
    <message>
        <source>**Try this:** raise the kernel&apos;s work until the kernel takes as long as a copy. Then choose each mistake, and find the lines that cause it in the Source tab.</source>
        <translation>**试一试：** 增加核函数的计算量，直到核函数的耗时与一次拷贝相当。然后逐个选择各种错误做法，并在“源码”标签页中找到造成它的代码行。</translation>
    </message>
    <message>
        <source>**Depth first** issues one chunk&apos;s upload, kernel and download before the next chunk&apos;s. **Breadth first** issues all uploads, then all kernels, then all downloads. On a GPU with one copy engine, this order decides whether anything overlaps. A **CUDA graph** launches all the work with one call, which helps when the chunks are so small that the cost of the calls matters.</source>
        <translation>**深度优先** 先提交一段数据的上传、核函数和下载，再提交下一段。 **广度优先** 先提交所有上传，再提交所有核函数，最后提交所有下载。在只有一个拷贝引擎的 GPU 上，这个顺序决定了能否重叠。 **CUDA 图** 用一次调用启动全部工作；当各段小到调用开销不可忽略时，这样做很有用。</translation>
    </message>
    <message>
        <source>This page is a simulation: nothing is measured. A GPU runs kernels on its **compute engine**, and runs uploads (host to device) and downloads (device to host) on its **copy engines**. Each engine works through its queue in the order in which the host issued the operations. An operation starts when its engine is free and the earlier operations in its stream have finished.</source>
        <translation>本页是模拟，没有任何实测数据。GPU 用 **计算引擎** 运行核函数，用 **拷贝引擎** 执行上传（主机到设备）和下载（设备到主机）。每个引擎按主机提交的顺序处理自己的队列。当引擎空闲，且同一个流中先前的操作都已完成时，一个操作才开始。</translation>
    </message>
    <message>
        <source>With **two copy engines**, uploads and downloads each have their own queue. With **one**, they share a queue, and a copy that has to wait blocks every copy behind it.</source>
        <translation>有 **两个拷贝引擎** 时，上传和下载各有一个队列。只有 **一个** 时，两者共用队列，一次必须等待的拷贝会阻塞排在它后面的所有拷贝。</translation>
    </message>
    <message>
        <source>**Try this:** choose one copy engine, and switch between depth first and breadth first. Then add some overhead: why does the time rise again with many streams?</source>
        <translation>**试一试：** 选择一个拷贝引擎，在深度优先和广度优先之间切换。然后加入一些开销：为什么流很多时耗时又会上升？</translation>
    </message>
    <message>
        <source>With **peer-to-peer (P2P) access**, one GPU reads and writes another&apos;s memory directly, over PCIe or NVLink. Without it, the driver **stages** each copy: it passes the data through host memory. GeForce GPUs have no peer access, and that is normal.</source>
        <translation>有了 **对等（P2P）访问** ，一块 GPU 可经 PCIe 或 NVLink 直接读写另一块的显存。否则，驱动会 **中转** 每次拷贝，即让数据经过主机内存。GeForce GPU 没有对等访问，这属正常现象。</translation>
    </message>
    <message>
        <source>With **unified addressing**, the host and all GPUs share one address space, so CUDA can tell from a pointer where its memory is. `cudaMemcpyDefault` then works out the direction of a copy by itself, and a kernel can take a pointer to pinned host memory or to a peer&apos;s memory.</source>
        <translation>在 **统一寻址** 下，主机和所有 GPU 共用一个地址空间，CUDA 从指针就能判断内存在哪里。于是 `cudaMemcpyDefault` 能自行确定拷贝方向，核函数也可以接受指向锁页主机内存或对等 GPU 显存的指针。</translation>
    </message>
    <message>
        <source>A machine can report peer access and then lose the data, or hang. So copies, kernel reads and kernel writes are each verified, and every pair is tested in a child process that can be killed. No speed is reported for a transfer whose data is wrong.</source>
        <translation>有的机器报告支持对等访问，却会丢数据或挂起。因此拷贝、核函数读取和核函数写入都会分别校验，且每对 GPU 都在可终止的子进程中测试。数据有误的传输不会给出速度。</translation>
    </message>
    <message>
        <source>**Try this:** click a cell of a map to see that pair&apos;s bandwidth against the copy size. If you have only one GPU, compare a kernel that reads host memory with one that reads GPU memory. Then open the **Four real GPUs** sheet, which quotes results from another machine.</source>
        <translation>**试一试：** 点击图中的一个单元格，查看这对 GPU 的带宽随拷贝大小的变化。只有一块 GPU 时，可比较读取主机内存与读取显存的核函数，然后打开 **四块真实 GPU** 页，那里引用了另一台机器的结果。</translation>
    </message>
    <message>
        <source>In quantum chemistry, the **Hamiltonian** H is a symmetric matrix whose eigenvectors are the states (orbitals) that electrons can occupy. The **density matrix** P projects on to the occupied states, those of lowest energy. Finding P by diagonalising H takes about n³ operations for n rows. SpAMM was invented to avoid that cost.</source>
        <translation>在量子化学中， **哈密顿量** H 是一个对称矩阵，其特征向量就是电子可以占据的态（轨道）。 **密度矩阵** P 是到占据态（即能量最低的那些态）上的投影。对 n 行的 H，用对角化求 P 约需 n³ 次运算。SpAMM 正是为避免这一开销而发明的。</translation>
    </message>
    <message>
        <source>**SP2** (second-order spectral projection) needs only matrix products. It starts from a matrix X, which is −H shifted and scaled so that its eigenvalues lie between 0 and 1. Each iteration replaces X by X², which lowers the eigenvalues, or by 2X − X², which raises them. It takes whichever brings the trace nearer to the number of occupied orbitals. In the end every eigenvalue is 0 or 1, so X² = X, and X is P.</source>
        <translation>**SP2** （二阶谱投影）只需要矩阵乘法。它从矩阵 X 出发：X 由 −H 平移、缩放而来，特征值介于 0 和 1 之间。每次迭代用 X²（压低特征值）或 2X − X²（抬高特征值）替换 X，哪个使迹更接近占据轨道数就用哪个。最终每个特征值都是 0 或 1，因此 X² = X，此时的 X 就是 P。</translation>
    </message>
    <message>
        <source>The norm map shows the norm of each tile of X, and fills in as X is squared. If there is an energy **gap** above the occupied states, the entries of X decay away from the diagonal. SpAMM then skips the products of distant tiles, which fall below the threshold τ, and the work grows only in proportion to n.</source>
        <translation>范数图显示 X 每个分块的范数，并随着 X 不断平方而逐渐填满。如果占据态之上存在 **能隙** ，X 的元素就会随着远离对角线而衰减。远处分块的乘积低于阈值 τ，被 SpAMM 跳过，因此工作量仅与 n 成正比。</translation>
    </message>
    <message>
        <source>**Try this:** drag the marker on a curve to step through the iterations. Then make the gap smaller, and watch the band around the diagonal widen.</source>
        <translation>**试一试：** 拖动曲线上的标记，逐步查看各次迭代。然后减小能隙，观察对角线周围的带状区域变宽。</translation>
    </message>
    <message>
        <source>X² = X does not prove that X holds the right states. Every run therefore splits a few random vectors into the part that P keeps and the rest, and checks that the first holds only energies below the gap, and the second only energies above it. If the energy or P is too far off, the run is not verified.</source>
        <translation>X² = X 并不能证明 X 包含的是正确的态。因此每次运行都会把几个随机向量分成 P 保留的部分和其余部分，并检查前者只含能隙以下的能量，后者只含能隙以上的能量。如果能量或 P 的偏差太大，这次运行就不会通过验证。</translation>
    </message>
    <message>
        <source>A **reduction** combines many numbers into one, here by adding them. Every element is 1.23. A loop that adds them one by one in a float gets **stuck** at 2²⁵: from there on, floats are 4 apart, so adding 1.23 rounds back to the same sum.</source>
        <translation>**归约** 把许多数合成一个数，这里是把它们相加。每个元素都是 1.23。用单精度逐个累加的循环会 **停滞** 在 2²⁵：从这里起相邻的单精度数相差 4，加上 1.23 后又会舍入回原来的和。</translation>
    </message>
    <message>
        <source>A **tree** adds the numbers in pairs, then adds those sums in pairs, and so on. It can run in parallel, and it is more accurate, because each addition combines numbers of similar size. But GPU variants 1 to 7 use a tree only within each block. They then add the blocks&apos; sums one by one, and lose digits there.</source>
        <translation>**树形** 求和先把数两两相加，再把所得的和两两相加，依此类推。它可以并行，而且更精确，因为每次相加的两个数大小相近。但 GPU 变体 1 至 7 只在线程块内部使用树，随后逐个累加各线程块的和，在这一步损失有效数字。</translation>
    </message>
    <message>
        <source>On a GPU, the time of the kernels differs from that of the **whole call**. Variants 1 to 3 copy every block&apos;s sum back to the host, and variants 1 to 8 allocate GPU memory in every call. Dropping those steps, and not a faster kernel, gives most of the gain from variant 3 to 4 and from 8 to 9.</source>
        <translation>在 GPU 上，核函数的耗时不等于 **完整调用** 的耗时。变体 1 至 3 要把每个线程块的和拷回主机，变体 1 至 8 每次调用都要分配显存。从变体 3 到 4、从 8 到 9 的收益主要来自省去这些步骤，而不是核函数变快了。</translation>
    </message>
    <message>
        <source>Each variant is first checked on small whole numbers, whose sum is exact in any order. Its sum of 1.23s must then be one that rounding can explain, given its order of additions.</source>
        <translation>每个变体都先用较小的整数检查，这些数的和在任何顺序下都是精确的。之后，它对 1.23 求得的和还必须能用其加法顺序下的舍入来解释。</translation>
    </message>
    <message>
        <source>A kernel&apos;s **arithmetic intensity** is the number of floating-point operations (FLOP) per byte that it reads or writes. At low intensity it is **memory-bound**: bandwidth limits its speed, which follows the sloping **memory roof**. At high intensity it is **compute-bound**, and meets the flat **compute roof**. The two roofs meet at the **ridge point**.</source>
        <translation>核函数的 **计算强度** 是每读写一个字节所做的浮点运算（FLOP）次数。强度低时它 **受限于访存** ：速度由带宽决定，沿倾斜的 **访存屋顶** 上升。强度高时它 **受限于计算** ，触及水平的 **计算屋顶** 。两条屋顶相交于 **脊点** 。</translation>
    </message>
    <message>
        <source>Every roof here is measured, without tensor cores. A kernel far below its roof is limited by something else, such as barriers or too few threads. The transpose kernels do no floating-point arithmetic, so they are not on the chart.</source>
        <translation>这里的每条屋顶都是实测的，未使用张量核心。远低于屋顶的核函数另有瓶颈，例如同步屏障或线程太少。转置核函数不做浮点运算，因此不在图中。</translation>
    </message>
    <message>
        <source>The Size sheet times the book&apos;s compute-bound problem: add 1 to each element until its square root reaches 100. It barely uses memory, but it reaches full speed only with enough threads to fill the GPU.</source>
        <translation>“大小”页为原书中受限于计算的问题计时：给每个元素不断加 1，直到其平方根达到 100。它几乎不访问内存，但线程多到能占满 GPU 时才能达到全速。</translation>
    </message>
    <message>
        <source>**Try this:** drag the blue marker to the right. Up to the ridge point, the extra arithmetic adds almost no time, because the kernel is waiting for memory anyway.</source>
        <translation>**试一试：** 向右拖动蓝色标记。在到达脊点之前，增加的运算几乎不花额外时间，因为核函数本来就在等待访存。</translation>
    </message>
    <message>
        <source>**SpAMM** (sparse approximate matrix multiply) computes C = A × B but leaves out the parts that hardly matter. It cuts A and B into square **tiles** and gives each tile one number, its **norm**: the square root of the sum of its squared entries. The product of two tiles can add no more to C than the product of their norms. If that is no more than the threshold τ, SpAMM skips the pair.</source>
        <translation>**SpAMM** （稀疏近似矩阵乘法）计算 C = A × B，但略去几乎无关紧要的部分。它把 A 和 B 切成正方形的 **分块** ，每个分块用一个数表示，即其 **范数** ：所有元素平方和的平方根。两个分块的乘积对 C 的贡献不会超过其范数之积。若范数之积不超过阈值 τ，SpAMM 就跳过这一对。</translation>
    </message>
    <message>
        <source>The first two maps show the tile norms of A and B. Tiles that no kept product uses are dimmed, and empty tiles are blank. The third map shows how many tile products are kept for each tile of C.</source>
        <translation>前两张图显示 A 和 B 的分块范数。未被任何保留乘积用到的分块会变暗，空分块留白。第三张图显示 C 的每个分块保留了多少个分块乘积。</translation>
    </message>
    <message>
        <source>**Try this:** drag τ to the left until the error stops falling. The error that remains comes from floating-point rounding. The error bound covers only skipping, so it keeps falling.</source>
        <translation>**试一试：** 向左拖动 τ，直到误差不再下降。剩下的误差来自浮点舍入。误差上界只涵盖跳过误差，所以还会继续下降。</translation>
    </message>
    <message>
        <source>Open your own matrix, and set the error that you can accept. The **Error** sheet separates the error from skipping and the error from rounding. The **Tiles** sheet compares the tile sizes and precisions behind the advice at the top of the page.</source>
        <translation>打开你自己的矩阵，并设定可接受的误差。 **误差** 页区分跳过误差与舍入误差。 **分块** 页比较页面顶部的建议所依据的各种分块大小和精度。</translation>
    </message>
    <message>
        <source>The order of the rows and columns matters. Set Entries to Cluster: its points are numbered at random, so nearly every tile has a large entry, and almost nothing can be skipped. Then set Order to By RCM, which gathers the large entries near the diagonal.</source>
        <translation>行和列的顺序很重要。把“元素”设为“团簇”：其中的点是随机编号的，几乎每个分块都含有大元素，因此几乎什么也跳不过。再把“顺序”设为“RCM 重排”，大元素就会聚到对角线附近。</translation>
    </message>
    <message>
        <source>The **Speed** sheet shows how much time skipping saves. On a GPU it also times several implementations of the product, from one thread for each element of C up to tensor cores. The Source tab has the kernel of each.</source>
        <translation>**速度** 页显示跳过节省了多少时间。在 GPU 上，它还会为乘积的几种实现计时，从每个线程计算 C 的一个元素，直到使用张量核心。每种实现的核函数见“源码”标签页。</translation>
    </message>
    <message>
        <source>If few entries are not zero, the usual choice is a sparse product, which stores the matrix in compressed sparse rows (**CSR**) and multiplies only those entries. The run then times that too, and the headline names the fastest of the three.</source>
        <translation>如果非零元素很少，通常会选用稀疏乘法：它以压缩稀疏行（**CSR**）格式存储矩阵，只计算非零元素。这时运行也会对它计时，标题句会指出三者中最快的一个。</translation>
    </message>
    <message>
        <source>A relative error above 1%, or above the error that you chose to accept, gives a warning in place of advice. τ is not relative: it must shrink with the square of your entries, so let the error set it.</source>
        <translation>相对误差超过 1%，或超过你设定的可接受误差时，页面会给出警告而不是建议。τ 不是相对值：元素缩小时，它必须按元素的平方缩小，所以最好由误差来决定 τ。</translation>
    </message>
    <message>
        <source>Skipping pays when the entries shrink quickly with distance from the diagonal. The algebraic matrix decays too slowly: it gains speed only at the cost of a huge error.</source>
        <translation>元素随着远离对角线而迅速衰减时，跳过才划算。代数衰减矩阵衰减得太慢：只有付出巨大误差才能提速。</translation>
    </message>
    <message>
        <source>The data is cut into one slice for each host thread, and the threads are assigned to the GPUs round-robin. Each thread copies its slice host to device (an upload), launches a kernel that adds a constant, and copies the result device to host (a download). It does this in its own **stream**, a queue of GPU work that runs in order.</source>
        <translation>数据被切成若干段，每个主机线程一段，线程轮流分配给各 GPU。每个线程把自己的那段从主机拷贝到设备（上传），启动核函数加上一个常数，再把结果从设备拷贝到主机（下载）。这些都在它自己的 **流** 中进行；流是一个按顺序执行的 GPU 工作队列。</translation>
    </message>
    <message>
        <source>More threads do not make a PCIe link faster. They help because one thread can upload while another downloads, and because each GPU has a link of its own.</source>
        <translation>增加线程不会让 PCIe 链路变快。它有用，是因为一个线程上传时另一个可以下载，而且每块 GPU 都有自己的链路。</translation>
    </message>
    <message>
        <source>Three common mistakes leave the result correct but make it slow. **Joining** each thread right after starting it makes the threads run one at a time. The **legacy default stream** is a single queue for all threads that use a GPU. **Allocating inside the work** means that each thread calls `cudaFree`, which waits for all work on the GPU.</source>
        <translation>有三种常见错误不影响结果，却会拖慢速度。每个线程一启动就 **join** ，会使线程逐个运行。 **传统默认流** 是使用同一 GPU 的所有线程共用的一个队列。 **在工作过程中分配** 则意味着每个线程都要调用 `cudaFree`，而它会等待 GPU 上的全部工作。</translation>
    </message>
    <message>
        <source>**Try this:** switch each mistake on, and watch the uploads and downloads stop overlapping. Then make the data small: extra threads now cost more time than they save.</source>
        <translation>**试一试：** 逐个开启各种错误，观察上传和下载不再重叠。然后把数据调小，看看增加线程如何得不偿失。</translation>
    </message>
    <message>
        <source>A GPU serves the 32 loads of a warp together, in **sectors** of 32 bytes. Reading 32 floats along a row takes 4 sectors, and uses every byte of them. Such an access is called **coalesced**. Reading down a column is **strided**: it takes 32 sectors, and wastes most of each.</source>
        <translation>GPU 以 32 字节的 **扇区** 为单位，一并处理一个线程束的 32 次加载。沿一行读取 32 个单精度数需要 4 个扇区，且每个字节都用得上，这称为 **合并访问** 。沿一列读取则是 **跨步访问** ：需要 32 个扇区，且每个扇区大部分被浪费。</translation>
    </message>
    <message>
        <source>A simple transpose must either read or write down columns. On a GPU the strided read is usually the faster of the two, because the cache keeps the rest of each sector for the next warps. On a CPU both are slow once the matrix outgrows the caches, and either may be the slower: each access fetches a whole cache line for one number.</source>
        <translation>简单的转置要么沿列读取，要么沿列写入。在 GPU 上，跨步读取通常较快，因为缓存会把每个扇区的其余部分留给后面的线程束。在 CPU 上，一旦缓存装不下矩阵，两者都很慢，哪个更慢并不一定：每次访问都要为一个数取来整个缓存行。</translation>
    </message>
    <message>
        <source>On a GPU, passing the data through a **tile** in shared memory lets both the read and the write go along rows. A CPU has no such memory. It gains from tiles because each one stays in the cache while it is transposed.</source>
        <translation>在 GPU 上，让数据经过共享内存中的 **分块** ，读和写就都能沿行进行。CPU 没有这种内存，分块对它有益，是因为每个分块在转置期间都留在缓存中。</translation>
    </message>
    <message>
        <source>Shared memory is divided into 32 **banks**, and each bank serves one address at a time. A column of floats in `tile[32][32]` lies in a single bank, so a warp needs 32 passes to read it. This is a 32-way **bank conflict**. Padding the rows, as in `tile[32][33]`, spreads the column over all banks and removes the conflict.</source>
        <translation>共享内存分为 32 个 **bank** （存储体），每个 bank 一次只能服务一个地址。`tile[32][32]` 中的一列单精度数全在同一个 bank 里，线程束要访问 32 次才能读完，这就是 32 路 **bank 冲突** 。像 `tile[32][33]` 那样给每行加上填充，一列就会分散到所有 bank，冲突随之消除。</translation>
    </message>
    <message>
        <source>When each GPU thread moves only one number, even the copy keeps too few bytes in flight to reach peak bandwidth. In our wide tile, each thread issues eight loads before it waits for the first.</source>
        <translation>每个 GPU 线程只搬运一个数时，即使是单纯的拷贝，在途的字节也太少，达不到峰值带宽。在我们的宽分块中，每个线程先发出八次加载，再等待第一次的结果。</translation>
    </message>
    <message>
        <source>**Try this:** predict the order of the bars, then look at the One warp sheet. Click a bar to read its code. Does the order hold in double?</source>
        <translation>**试一试：** 先预测各条形的排序，再查看“一个线程束”页。点击条形可以阅读它的代码。换成双精度后排序还一样吗？</translation>
    </message>
    <message>
        <source>`cudaMallocManaged` allocates **managed memory**, with one pointer that both the CPU and the GPU can use. A page is allocated only on its **first touch** (its first access), and later migrates to whichever processor accesses it. The program needs no explicit copies, but each migration starts with a page fault, which is slow.</source>
        <translation>`cudaMallocManaged` 分配 **托管内存** ，CPU 和 GPU 可以使用同一个指针。页面在 **首次访问** 时才分配，之后哪个处理器访问它，它就迁移到哪里。程序无需显式拷贝，但每次迁移都始于一次缺页，而缺页很慢。</translation>
    </message>
    <message>
        <source>A **prefetch** (`cudaMemPrefetchAsync`) migrates pages in bulk, before they are needed. **Advice** (`cudaMemAdvise`) tells the driver how they will be used. For example, read-mostly pages are copied to the GPU instead of moved, and both copies stay valid until one is written.</source>
        <translation>**预取** （`cudaMemPrefetchAsync`）在需要之前批量迁移页面。 **提示** （`cudaMemAdvise`）告诉驱动页面将如何使用。例如，以读为主的页面会被拷贝而非迁移到 GPU，两份副本都保持有效，直到其中一份被写入。</translation>
    </message>
    <message>
        <source>You can allocate more managed memory than the GPU has. This **oversubscription** makes the driver evict pages to the host, so it is tested only if you switch it on.</source>
        <translation>托管内存的分配量可以大于显存。这种 **超额分配** 会使驱动把页面逐出到主机，因此只有手动开启后才会测试。</translation>
    </message>
    <message>
        <source>This experiment follows CUDA&apos;s documentation, and has not yet been run on hardware. Do not run it on a GPU that others depend on.</source>
        <translation>此实验依照 CUDA 文档编写，尚未在硬件上运行过。请勿在他人依赖的 GPU 上运行。</translation>
    </message>
    <message>
        <source>**Try this:** on your own GPU, compare the three managed variants with explicit copies. How much of the lost time does prefetching win back?</source>
        <translation>**试一试：** 在你自己的 GPU 上，将三种托管变体与显式拷贝作比较。预取能挽回多少损失的时间？</translation>
    </message>
    <message>
        <source>So a GPU pays off only if the data **stays** in GPU memory for many kernels.</source>
        <translation>因此，只有数据 **留在** 显存中供许多核函数使用，GPU 才划算。</translation>
    </message>
    <message>
        <source>On a GPU, the Memory sheet reads one operand from a small table, stored in memory from `cudaMalloc`, in a static `__device__` array, or in constant memory. Constant memory is fast only when all threads of a warp read the same address.</source>
        <translation>在 GPU 上，“内存”页从一张小表中读取一个操作数，这张表分别存放在 `cudaMalloc` 分配的内存、静态的 `__device__` 数组和常量内存中。只有线程束的所有线程读取同一地址时，常量内存才快。</translation>
    </message>
    <message>
        <source>**Try this:** find the length above which the kernel alone beats the CPU. Is there a length at which the GPU still wins when the copies are included?</source>
        <translation>**试一试：** 找出仅核函数从多大长度起胜过 CPU。计入拷贝后，还有 GPU 能胜出的长度吗？</translation>
    </message>
    <message>
        <source>{flag} takes a number of seconds, 0 or more, not &quot;{text}&quot;.</source>
        <translation>{flag} 需要不小于 0 的秒数，不能是“{text}”。</translation>
    </message>
    <message>
        <source>{flag} takes a number of seconds above 0, not &quot;{text}&quot;.</source>
        <translation>{flag} 需要大于 0 的秒数，不能是“{text}”。</translation>
    </message>
    <message>
        <source>Give the program after --, as in warpscope-cli record -o run.json -- python train.py</source>
        <translation>请在 -- 之后给出程序，例如 warpscope-cli record -o run.json -- python train.py</translation>
    </message>
    <message>
        <source>The duration is over, and the result is saved. The program runs on, unrecorded.</source>
        <translation>录制时长已到，结果已保存。程序继续运行，但不再录制。</translation>
    </message>
    <message>
        <source>The program ended before any of its GPU work had finished.</source>
        <translation>程序结束时，它的 GPU 工作一项也没有完成。</translation>
    </message>
    <message>
        <source>The recorder&apos;s library, libwarpscope-recorder.so, is missing. It belongs in lib/warpscope, and is built only if the CUDA toolkit has CUPTI.</source>
        <translation>缺少录制库 libwarpscope-recorder.so。它应位于 lib/warpscope，且只有 CUDA 工具包带有 CUPTI 时才会构建。</translation>
    </message>
    <message>
        <source>The program ended before the delay was over.</source>
        <translation>延迟尚未结束，程序就已结束。</translation>
    </message>
    <message>
        <source>The program did no CUDA work while it was being recorded. The delay and the duration count from its start, so allow for the time that it takes to load.</source>
        <translation>录制期间程序没有 CUDA 工作。延迟和时长从程序启动时算起，请留出加载所需的时间。</translation>
    </message>
    <message>
        <source>The program did no CUDA work: it ran no kernel, copy or memset. Work in a container or on another machine is seen only if warpscope-cli record runs there.</source>
        <translation>程序没有 CUDA 工作：未运行任何核函数、拷贝或 memset。容器内或其他机器上的工作，只有在那里运行 warpscope-cli record 才能看到。</translation>
    </message>
    <message>
        <source>Nothing was recorded, and no result was saved. {why}</source>
        <translation>没有录制到任何内容，也未保存结果。{why}</translation>
    </message>
    <message>
        <source>The connection changed the bytes that it carried. The command prefix must not open a terminal, as ssh -t does.</source>
        <translation>连接改动了所传输的字节。命令前缀不能像 ssh -t 那样打开终端。</translation>
    </message>
    <message>
        <source>The connection was lost before the program had ended.</source>
        <translation>程序结束前连接已断开。</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>第 {number} 个，共 {count} 个</translation>
    </message>
    <message>
        <source>{time} sooner</source>
        <translation>提前 {time}</translation>
    </message>
    <message>
        <source>range</source>
        <translation>区间</translation>
    </message>
    <message>
        <source>operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>call that waits</source>
        <translation>等待的调用</translation>
    </message>
    <message>
        <source>{count} other threads</source>
        <translation>其他 {count} 个线程</translation>
    </message>
    <message>
        <source>{count} threads</source>
        <translation>{count} 个线程</translation>
    </message>
    <message>
        <source>CUDA calls</source>
        <translation>CUDA 调用</translation>
    </message>
    <message>
        <source>{count} more</source>
        <translation>另有 {count} 个</translation>
    </message>
    <message>
        <source>GPU {number}</source>
        <translation>GPU {number}</translation>
    </message>
    <message>
        <source>Modelled</source>
        <translation>模型推算</translation>
    </message>
    <message>
        <source>What if (modelled)</source>
        <translation>假设（模型推算）</translation>
    </message>
    <message>
        <source>1 operation, {time}</source>
        <translation>1 个操作，{time}</translation>
    </message>
    <message>
        <source>1 call, {time}</source>
        <translation>1 次调用，{time}</translation>
    </message>
    <message>
        <source>1 range, {time}</source>
        <translation>1 个区间，{time}</translation>
    </message>
    <message>
        <source>{count} operations, {time}</source>
        <translation>{count} 个操作，{time}</translation>
    </message>
    <message>
        <source>{count} calls, {time}</source>
        <translation>{count} 次调用，{time}</translation>
    </message>
    <message>
        <source>{count} ranges, {time}</source>
        <translation>{count} 个区间，{time}</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>{duration}, up to the end of its GPU work</source>
        <translation>{duration}，算到其 GPU 工作结束</translation>
    </message>
    <message>
        <source>Scroll to zoom, and drag to measure. Click a name to fold or unfold.</source>
        <translation>滚动可缩放，拖动可测量。点击名称可折叠或展开。</translation>
    </message>
    <message>
        <source>in the trace: {times}</source>
        <translation>跟踪记录中：{times}</translation>
    </message>
    <message>
        <source>{name}, {time} on the host</source>
        <translation>{name}，主机上 {time}</translation>
    </message>
    <message>
        <source>{name}, {time}</source>
        <translation>{name}，{time}</translation>
    </message>
    <message>
        <source>{name}, {time}, from {call}</source>
        <translation>{name}，{time}，来自 {call}</translation>
    </message>
    <message>
        <source>{event} in {ranges}</source>
        <translation>{event}，位于 {ranges}</translation>
    </message>
    <message>
        <source>It issued no GPU work.</source>
        <translation>它没有发出 GPU 工作。</translation>
    </message>
    <message>
        <source>It issued 1 operation, with {time} of GPU time: {names}</source>
        <translation>它发出了 1 个操作，GPU 时间为 {time}：{names}</translation>
    </message>
    <message>
        <source>It issued {count} operations, with {time} of GPU time: {names}</source>
        <translation>它发出了 {count} 个操作，GPU 时间为 {time}：{names}</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>the factor for {glob}</source>
        <translation>{glob} 的系数</translation>
    </message>
    <message>
        <source>By the replay, making {name} faster still pays at a factor of {least}, where the total is {floor}.</source>
        <translation>根据重放，系数降到 {least} 时加快 {name} 仍有收益，此时总时间为 {floor}。</translation>
    </message>
    <message>
        <source>By the replay, making {name} faster stops paying at a factor of {factor}: going on to {least} saves under 1% more.</source>
        <translation>根据重放，系数降到 {factor} 后再加快 {name} 便无收益：继续降到 {least} 只能再省不到 1%。</translation>
    </message>
    <message>
        <source>Factor for {glob}</source>
        <translation>{glob} 的系数</translation>
    </message>
    <message>
        <source>Times are of the whole traces, since steps were not found in both.</source>
        <translation>两份跟踪记录并非都找到了步，所以时间按整份记录计。</translation>
    </message>
    <message>
        <source>They are means over the GPUs or ranks.</source>
        <translation>这些是各 GPU 或各 rank 的平均值。</translation>
    </message>
    <message>
        <source>On the GPU, {name} changed most, by {change}.</source>
        <translation>在 GPU 上，{name} 变化最大，为 {change}。</translation>
    </message>
    <message>
        <source>The host&apos;s time in {name} changed by {change}.</source>
        <translation>主机在 {name} 中的时间变化了 {change}。</translation>
    </message>
    <message>
        <source>The GPU time of {name} changed by {change}.</source>
        <translation>{name} 的 GPU 时间变化了 {change}。</translation>
    </message>
    <message>
        <source>The mean step went from {before} to {after}.</source>
        <translation>平均每步从 {before} 变为 {after}。</translation>
    </message>
    <message>
        <source>The total went from {before} to {after}.</source>
        <translation>总时间从 {before} 变为 {after}。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化量</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Host change</source>
        <translation>主机变化量</translation>
    </message>
    <message>
        <source>Host before</source>
        <translation>主机（之前）</translation>
    </message>
    <message>
        <source>GPU change</source>
        <translation>GPU 变化量</translation>
    </message>
    <message>
        <source>GPU before</source>
        <translation>GPU（之前）</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>区间</translation>
    </message>
    <message>
        <source>The first {shown} of {count} names.</source>
        <translation>共 {count} 个名称，显示前 {shown} 个。</translation>
    </message>
    <message>
        <source>Kernels and copies, the largest change first</source>
        <translation>核函数与拷贝，按变化量从大到小</translation>
    </message>
    <message>
        <source>Ranges, the largest change first</source>
        <translation>区间，按变化量从大到小</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>区间</translation>
    </message>
    <message>
        <source>Operators, the largest change first</source>
        <translation>算子，按变化量从大到小</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Each change is from {first} to {last}, so a negative one is a saving. A range has the host&apos;s time in it, and the GPU time of the work that it issued. It is ranked by whichever changed more.</source>
        <translation>每项变化都是从 {first} 到 {last}，负值表示节省。区间有两个时间：主机在其中的时间，以及它所发出工作的 GPU 时间。排序依据两者中变化较大的一个。</translation>
    </message>
    <message>
        <source>Both explain one trace. The prediction went from {before} to {after}, by a replay of it.</source>
        <translation>两者解释的是同一份跟踪记录。根据重放，预测值从 {before} 变为 {after}。</translation>
    </message>
    <message>
        <source>Timelines</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Analysing the trace</source>
        <translation>正在分析跟踪记录</translation>
    </message>
    <message>
        <source>An example, until you open a trace of your own. {sentence}</source>
        <translation>这是示例，你可以打开自己的跟踪记录。{sentence}</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>你的程序</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>跟踪记录</translation>
    </message>
    <message>
        <source>Shows where the time of your own program goes, and what a change would save. It needs a profiler&apos;s trace, and no GPU.</source>
        <translation>显示你自己的程序把时间花在哪里，以及某项改动能省多少。需要性能分析器的跟踪记录，不需要 GPU。</translation>
    </message>
    <message>
        <source>{file} is not a trace. Warpscope reads the JSON traces of PyTorch, JAX and TensorFlow, SQLite exports of Nsight Systems, and its own results that have a timeline.</source>
        <translation>{file} 不是跟踪记录。Warpscope 可以读取 PyTorch、JAX 和 TensorFlow 的 JSON 跟踪记录、Nsight Systems 导出的 SQLite 文件，以及自己带有时间线的结果。</translation>
    </message>
    <message>
        <source>{file} has no GPU work.</source>
        <translation>{file} 中没有 GPU 工作。</translation>
    </message>
    <message>
        <source>The files do not name their ranks, so they are numbered in the order of their names.</source>
        <translation>这些文件没有标明 rank，因此按文件名顺序编号。</translation>
    </message>
    <message>
        <source>{one} is the trace of a rank, and {other} is not. Give a folder with one trace for each rank of one job.</source>
        <translation>{one} 是某个 rank 的跟踪记录，而 {other} 不是。请提供一个文件夹，其中同一作业的每个 rank 各有一份跟踪记录。</translation>
    </message>
    <message>
        <source>{one} and {other} are both traces of rank {rank}. Give a folder with one trace for each rank of one job.</source>
        <translation>{one} 和 {other} 都是 rank {rank} 的跟踪记录。请提供一个文件夹，其中同一作业的每个 rank 各有一份跟踪记录。</translation>
    </message>
    <message>
        <source>{file}: {warning}</source>
        <translation>{file}：{warning}</translation>
    </message>
    <message>
        <source>{file}: {warning} Other files with such a fault: {count}.</source>
        <translation>{file}：{warning}另有 {count} 个文件存在此类问题。</translation>
    </message>
    <message>
        <source>The folder {file} holds no trace. Give a folder with one trace for each rank of one job.</source>
        <translation>文件夹 {file} 中没有跟踪记录。请提供一个文件夹，其中同一作业的每个 rank 各有一份跟踪记录。</translation>
    </message>
    <message>
        <source>Files that were left out: {count}. {why}</source>
        <translation>已略去 {count} 个文件。{why}</translation>
    </message>
    <message>
        <source>Ranges past the limit of {limit} were left out: {count}.</source>
        <translation>已略去超出上限 {limit} 的区间：{count} 个。</translation>
    </message>
    <message>
        <source>{file} holds more files than the limit of {limit}.</source>
        <translation>{file} 中的文件数超过上限 {limit}。</translation>
    </message>
    <message>
        <source>--{name} cannot be empty.</source>
        <translation>--{name} 不能为空。</translation>
    </message>
    <message>
        <source>--{name} takes GLOB=FACTOR, or several with commas between them, and each factor must be from {low} to {high}. It cannot be &quot;{text}&quot;.</source>
        <translation>--{name} 的格式为 GLOB=FACTOR，多项之间用逗号分隔，每个系数须在 {low} 到 {high} 之间，不能是“{text}”。</translation>
    </message>
    <message>
        <source>{process}, GPU {gpu}, stream {n}</source>
        <translation>{process}，GPU {gpu}，流 {n}</translation>
    </message>
    <message>
        <source>{process}, stream {n}</source>
        <translation>{process}，流 {n}</translation>
    </message>
    <message>
        <source>Rank {rank}</source>
        <translation>Rank {rank}</translation>
    </message>
    <message>
        <source>Process {id}</source>
        <translation>进程 {id}</translation>
    </message>
    <message>
        <source>A process could not be recorded. {why}</source>
        <translation>有一个进程无法录制。{why}</translation>
    </message>
    <message>
        <source>Records that were lost while recording: {count}.</source>
        <translation>录制时丢失了 {count} 条记录。</translation>
    </message>
    <message>
        <source>Processes whose last operations may be missing, as they were killed or had not finished writing: {count}.</source>
        <translation>有 {count} 个进程被终止或尚未写完，其最后的操作可能缺失。</translation>
    </message>
    <message>
        <source>The recording reached its limit of {limit}, and the rest of the run was left out. Choose a part of the run with a delay and a duration.</source>
        <translation>录制达到上限 {limit}，其余部分已略去。请用延迟和时长选取运行中的一段。</translation>
    </message>
    <message>
        <source>The recording began after a delay. Work that was issued before then is not shown, so a GPU may seem idle at the start.</source>
        <translation>录制在延迟之后才开始。此前发出的工作不会显示，所以开头处 GPU 可能看起来是空闲的。</translation>
    </message>
    <message>
        <source>CUPTI, NVIDIA&apos;s tracing library, was not found. It comes with the CUDA toolkit: add the folder of libcupti.so.13 or libcupti.so.12 to LD_LIBRARY_PATH.</source>
        <translation>未找到 NVIDIA 的跟踪库 CUPTI。它随 CUDA 工具包提供：请把 libcupti.so.13 或 libcupti.so.12 所在的文件夹加入 LD_LIBRARY_PATH。</translation>
    </message>
    <message>
        <source>Another profiler is using CUPTI, NVIDIA&apos;s tracing library, and only one can at a time. Run the program without that profiler.</source>
        <translation>另一个性能分析器正在使用 NVIDIA 的跟踪库 CUPTI，而同一时间只能有一个使用者。请在不用该分析器的情况下运行程序。</translation>
    </message>
    <message>
        <source>CUPTI, NVIDIA&apos;s tracing library, failed with error {code}. Its version may not suit this driver or GPU.</source>
        <translation>NVIDIA 的跟踪库 CUPTI 出错，错误码为 {code}。它的版本可能不适合此驱动或 GPU。</translation>
    </message>
    <message>
        <source>Cannot start {program}: {cause}.</source>
        <translation>无法启动 {program}：{cause}。</translation>
    </message>
    <message>
        <source>No range matches &quot;{glob}&quot;: the trace has no ranges.</source>
        <translation>没有区间与“{glob}”匹配：跟踪记录中没有区间。</translation>
    </message>
    <message>
        <source>No range matches &quot;{glob}&quot;. Those with the most GPU time are: {names}.</source>
        <translation>没有区间与“{glob}”匹配。GPU 时间最多的区间是：{names}。</translation>
    </message>
    <message>
        <source>This {own} probably waited for its own stream, until the {other} before it had ended.</source>
        <translation>此{own}很可能在等待自己的流，直到它前面的{other}结束。</translation>
    </message>
    <message>
        <source>This {own} probably waited for another stream: an event or the default stream made it depend on the {other} in stream {stream}.</source>
        <translation>此{own}很可能在等待另一个流：事件或默认流使它依赖于流 {stream} 中的{other}。</translation>
    </message>
    <message>
        <source>This {own} probably waited for a busy engine of the GPU, which was running the {other} of stream {stream}.</source>
        <translation>此{own}很可能在等待 GPU 上繁忙的引擎，该引擎当时正在运行流 {stream} 的{other}。</translation>
    </message>
    <message>
        <source>This {own} probably waited for the host, which did not issue it until {issued}.</source>
        <translation>此{own}很可能在等待主机，主机直到 {issued} 才发出它。</translation>
    </message>
    <message>
        <source>The trace has more processes or threads than the limit of {limit}.</source>
        <translation>跟踪记录中的进程或线程数超过上限 {limit}。</translation>
    </message>
    <message>
        <source>Ranges with no valid start or end in the trace were left out: {count}.</source>
        <translation>已略去跟踪记录中没有有效起止时间的区间：{count} 个。</translation>
    </message>
    <message>
        <source>Ranges past the limit of {limit} of one kind were left out: {count}.</source>
        <translation>已略去超出单类上限 {limit} 的区间：{count} 个。</translation>
    </message>
    <message>
        <source>{action} would save {saving} of the {total} after start-up.</source>
        <translation>{action}，可在启动阶段之后的 {total} 中节省 {saving}。</translation>
    </message>
    <message>
        <source>{action} would save {saving} of {total}.</source>
        <translation>{action}，可在 {total} 中节省 {saving}。</translation>
    </message>
    <message>
        <source>Counts and times are summed over {count} GPUs or processes.</source>
        <translation>次数和时间是 {count} 个 GPU 或进程的总和。</translation>
    </message>
    <message>
        <source>The saving is modelled, by a replay of the trace.</source>
        <translation>节省量由重放跟踪记录推算得出。</translation>
    </message>
    <message>
        <source>Saved by pinning copies</source>
        <translation>锁页拷贝可节省</translation>
    </message>
    <message>
        <source>Saved by no syncs</source>
        <translation>去掉同步可节省</translation>
    </message>
    <message>
        <source>Saved by overlapping copies</source>
        <translation>重叠拷贝可节省</translation>
    </message>
    <message>
        <source>Saved by CUDA graphs</source>
        <translation>CUDA 图可节省</translation>
    </message>
    <message>
        <source>Copies of pageable memory take {time} of {total}.</source>
        <translation>可分页内存的拷贝在 {total} 中占 {time}。</translation>
    </message>
    <message>
        <source>Each step, up to the end of its GPU work</source>
        <translation>每一步，算到其 GPU 工作结束</translation>
    </message>
    <message>
        <source>Steps in order</source>
        <translation>各步（按顺序）</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Each point is the longest of {count} steps.</source>
        <translation>每个点是 {count} 步中最长的一步。</translation>
    </message>
    <message>
        <source>Outside steps</source>
        <translation>各步之外</translation>
    </message>
    <message>
        <source>No steps were found. If a range marks them, name it in Steps, or with --step-range.</source>
        <translation>没有找到步。如果有区间标记各步，请在“步数”中或用 --step-range 给出其名称。</translation>
    </message>
    <message>
        <source>No range marks the steps, so they are inferred from the repeating sequence of operations.</source>
        <translation>没有区间标记各步，因此根据重复的操作序列推断。</translation>
    </message>
    <message>
        <source>The ranges &quot;{name}&quot; are taken to be the steps.</source>
        <translation>区间“{name}”被视为各步。</translation>
    </message>
    <message>
        <source>The steps are the ranges &quot;{name}&quot;.</source>
        <translation>各步即区间“{name}”。</translation>
    </message>
    <message>
        <source>The ranks&apos; clocks are not compared. Their traces are aligned by the ends of their collectives.</source>
        <translation>不比较各 rank 的时钟。它们的跟踪记录按集合通信的结束时刻对齐。</translation>
    </message>
    <message>
        <source>The ranks&apos; clocks are not compared. Each trace starts at its own first operation.</source>
        <translation>不比较各 rank 的时钟。每份跟踪记录从各自的第一个操作开始。</translation>
    </message>
    <message>
        <source>Where the time went</source>
        <translation>时间花在哪里</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>各 rank</translation>
    </message>
    <message>
        <source>Exposed means that no kernel computes meanwhile. The causes of idle time are inferred.</source>
        <translation>“未被掩盖”指同时没有核函数在计算。空闲的原因是推断的。</translation>
    </message>
    <message>
        <source>The {count} longest steps</source>
        <translation>最长的 {count} 步</translation>
    </message>
    <message>
        <source>{found} Each bar is the mean of {count} GPUs or ranks.</source>
        <translation>{found}每个条形是 {count} 个 GPU 或 rank 的平均值。</translation>
    </message>
    <message>
        <source>For {share} of the idle time, the next operation has not been issued yet or is just being launched.</source>
        <translation>在 {share} 的空闲时间里，下一个操作尚未发出或正在启动。</translation>
    </message>
    <message>
        <source>{gpu} seems to wait for the host for {time} of {total}.</source>
        <translation>{gpu} 在 {total} 中似乎有 {time} 在等待主机。</translation>
    </message>
    <message>
        <source>For {part}, the host is in no range or CUDA call.</source>
        <translation>其中有 {part}，主机不在任何区间或 CUDA 调用中。</translation>
    </message>
    <message>
        <source>For {part}, the host is in {range}.</source>
        <translation>其中有 {part}，主机在 {range} 中。</translation>
    </message>
    <message>
        <source>Mark the host&apos;s work with NVTX ranges or record_function, and look at the longest gap.</source>
        <translation>请用 NVTX 区间或 record_function 标记主机的工作，并查看最长的空隙。</translation>
    </message>
    <message>
        <source>For {time} of {total}, the trace does not show what the GPU waited for.</source>
        <translation>在 {total} 中有 {time}，跟踪记录没有显示 GPU 在等待什么。</translation>
    </message>
    <message>
        <source>Nothing that the trace records ends just before the work that follows these gaps.</source>
        <translation>跟踪记录中没有任何内容恰在这些空隙之后的工作开始前结束。</translation>
    </message>
    <message>
        <source>{idle} is busy for only {little} of the time, and {busy} for {much}.</source>
        <translation>{idle} 只有 {little} 的时间在工作，而 {busy} 有 {much}。</translation>
    </message>
    <message>
        <source>{busy} computes and copies for {time} longer.</source>
        <translation>{busy} 的计算和拷贝时间多出 {time}。</translation>
    </message>
    <message>
        <source>Share the work more evenly between the GPUs, or use fewer of them.</source>
        <translation>请在各 GPU 之间更均匀地分配工作，或少用一些 GPU。</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Median step</source>
        <translation>每步时间中位数</translation>
    </message>
    <message>
        <source>Median time to issue a step</source>
        <translation>发出一步的时间中位数</translation>
    </message>
    <message>
        <source>NCCL kernels</source>
        <translation>NCCL 核函数</translation>
    </message>
    <message>
        <source>Exposed communication</source>
        <translation>未被掩盖的通信</translation>
    </message>
    <message>
        <source>Ranks read</source>
        <translation>已读取的 rank 数</translation>
    </message>
    <message>
        <source>The others wait for</source>
        <translation>其他 rank 在等待</translation>
    </message>
    <message>
        <source>Mean idle share</source>
        <translation>平均空闲占比</translation>
    </message>
    <message>
        <source>GPU idle</source>
        <translation>GPU 空闲</translation>
    </message>
    <message>
        <source>No GPU busy, in that time</source>
        <translation>其间没有 GPU 在工作</translation>
    </message>
    <message>
        <source>Times the host waits for the GPU</source>
        <translation>主机等待 GPU 的次数</translation>
    </message>
    <message>
        <source>The host&apos;s time in those waits</source>
        <translation>主机在这些等待中的时间</translation>
    </message>
    <message>
        <source>In it, {range} takes the host {time}, against {usual} in the others.</source>
        <translation>在这一步中，{range} 占用主机 {time}，而其他步中为 {usual}。</translation>
    </message>
    <message>
        <source>{step} is the odd one: it takes {time}, and the median step takes {median}.</source>
        <translation>{step}与众不同：耗时 {time}，而每步的中位数是 {median}。</translation>
    </message>
    <message>
        <source>The part that grows most is &quot;{use}&quot;, by {growth}.</source>
        <translation>增加最多的部分是“{use}”，增加了 {growth}。</translation>
    </message>
    <message>
        <source>Other steps that are over a fifth longer than the median: {others}.</source>
        <translation>另有 {others} 步比中位数长五分之一以上。</translation>
    </message>
    <message>
        <source>Compare it on the timeline with the step before it.</source>
        <translation>请在时间线上把它与前一步比较。</translation>
    </message>
    <message>
        <source>A trace from PyTorch, JAX, TensorFlow or Nsight Systems, a folder with one for each rank, or a result that has a timeline.</source>
        <translation>PyTorch、JAX、TensorFlow 或 Nsight Systems 的跟踪记录，每个 rank 各有一份记录的文件夹，或带有时间线的结果。</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>The name of the range around each step, in which * stands for any text. Without it, the steps are the profiler&apos;s own, or else are inferred.</source>
        <translation>包围每一步的区间名称，* 代表任意文本。不填则使用性能分析器自己标记的步，否则靠推断。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Pin copies</source>
        <translation>锁页拷贝</translation>
    </message>
    <message>
        <source>What if pageable copies ran at the rate of pinned memory, and did not block the host?</source>
        <translation>假如可分页拷贝以锁页内存的速率运行，且不阻塞主机，会怎样？</translation>
    </message>
    <message>
        <source>Pinned rate (GB/s)</source>
        <translation>锁页速率（GB/s）</translation>
    </message>
    <message>
        <source>The rate of a pinned copy. Without it, that of the pinned copies in the trace is used, or else the usual rate of the GPU&apos;s link.</source>
        <translation>锁页拷贝的速率。不填则使用跟踪记录中锁页拷贝的速率，否则使用该 GPU 链路的常见速率。</translation>
    </message>
    <message>
        <source>No syncs</source>
        <translation>去掉同步</translation>
    </message>
    <message>
        <source>What if the host did not wait for the GPU inside a step?</source>
        <translation>假如主机在一步之内不等待 GPU，会怎样？</translation>
    </message>
    <message>
        <source>Overlap copies</source>
        <translation>重叠拷贝</translation>
    </message>
    <message>
        <source>What if copies had a stream of their own? Work that followed an upload still waits for it.</source>
        <translation>假如拷贝有自己的流，会怎样？跟在上传之后的工作仍会等待它。</translation>
    </message>
    <message>
        <source>How many times slower an upload and a download each run while they overlap. Without it, it is taken from the trace, or else assumed.</source>
        <translation>上传与下载重叠时各自慢多少倍。不填则取自跟踪记录，否则使用假定值。</translation>
    </message>
    <message>
        <source>CUDA graphs</source>
        <translation>CUDA 图</translation>
    </message>
    <message>
        <source>What if each run of launches within a step were issued at once, as a CUDA graph?</source>
        <translation>假如一步之内每一串连续的启动都作为 CUDA 图一次发出，会怎样？</translation>
    </message>
    <message>
        <source>Scale kernels</source>
        <translation>缩放核函数</translation>
    </message>
    <message>
        <source>What if the kernels that match took this factor of their time? For example, *gemm*=0.5.</source>
        <translation>假如匹配的核函数耗时乘以此系数，会怎样？例如 *gemm*=0.5。</translation>
    </message>
    <message>
        <source>Scale a range</source>
        <translation>缩放区间</translation>
    </message>
    <message>
        <source>What if the host took this factor of its time in the ranges that match? For example, load_batch=0.1.</source>
        <translation>假如主机在匹配的区间中的耗时乘以此系数，会怎样？例如 load_batch=0.1。</translation>
    </message>
    <message>
        <source>It differs most in &quot;{use}&quot;: {time}, against a median of {usual} on the others.</source>
        <translation>差别最大的是“{use}”：{time}，而其他 rank 的中位数是 {usual}。</translation>
    </message>
    <message>
        <source>{rank} seems to hold the others up: it comes last to {count} of {all} collectives, by {mean} on average.</source>
        <translation>{rank} 似乎拖慢了其他 rank：{all} 次集合通信中它有 {count} 次最后到达，平均晚 {mean}。</translation>
    </message>
    <message>
        <source>The ranks seem to take turns at being late. {rank} is the worst: it comes last to {count} of {all} collectives, by {mean} on average.</source>
        <translation>各 rank 似乎轮流迟到。{rank} 最严重：{all} 次集合通信中它有 {count} 次最后到达，平均晚 {mean}。</translation>
    </message>
    <message>
        <source>The others wait {waits} for it, of {all_waits} that all ranks wait.</source>
        <translation>所有 rank 共等待 {all_waits}，其中 {waits} 是在等它。</translation>
    </message>
    <message>
        <source>Look at what that rank does before the marked collectives. Give each rank the same work, and check its GPU&apos;s clocks and its data loader.</source>
        <translation>请查看该 rank 在标出的集合通信之前做了什么。让每个 rank 的工作量相同，并检查其 GPU 的频率和数据加载器。</translation>
    </message>
    <message>
        <source>For {time} of {total}, the GPU runs nothing but NCCL.</source>
        <translation>在 {total} 中有 {time}，GPU 只在运行 NCCL。</translation>
    </message>
    <message>
        <source>The ranks&apos; waits for each other explain at most {waited} of that.</source>
        <translation>各 rank 的相互等待最多能解释其中的 {waited}。</translation>
    </message>
    <message>
        <source>A kernel of NCCL also runs while it waits for the other ranks, so this may be their delay.</source>
        <translation>NCCL 核函数在等待其他 rank 时也算在运行，所以这可能是其他 rank 的延误。</translation>
    </message>
    <message>
        <source>Start each collective as soon as its data is ready (async_op=True in PyTorch), so that it overlaps the computing, or send less.</source>
        <translation>数据一就绪就启动集合通信（PyTorch 中用 async_op=True），使它与计算重叠，或者少发送一些数据。</translation>
    </message>
    <message>
        <source>Open a folder with the traces of all ranks, to see whether one of them is late.</source>
        <translation>请打开包含所有 rank 跟踪记录的文件夹，看看是否有某个 rank 迟到。</translation>
    </message>
    <message>
        <source>This is {rank} alone, of a job with {world} ranks. Its time depends on the others, and every prediction takes its NCCL kernels to stay as long as they are.</source>
        <translation>这只是 {world} 个 rank 的作业中的 {rank}。它的时间取决于其他 rank，而每项预测都假定其 NCCL 核函数的时长不变。</translation>
    </message>
    <message>
        <source>The job had {world} ranks, and {read} were opened. The one that all wait for may be missing, and no prediction knows how the missing ones would react.</source>
        <translation>该作业有 {world} 个 rank，只打开了 {read} 个。大家都在等的那个可能不在其中，预测也无从得知缺失的 rank 会如何反应。</translation>
    </message>
    <message>
        <source>The time of its NCCL kernels depends on ranks that are not in this trace. Every prediction takes them to stay as long as they are.</source>
        <translation>其 NCCL 核函数的时间取决于不在此跟踪记录中的 rank。每项预测都假定它们的时长不变。</translation>
    </message>
    <message>
        <source>NCCL kernels that could not be matched with those of other ranks: {count}. They do not count towards who is late, and keep their times in a prediction.</source>
        <translation>有 {count} 个 NCCL 核函数无法与其他 rank 的对应起来。判断谁迟到时不计入它们，预测中它们的时间保持不变。</translation>
    </message>
    <message>
        <source>The call is {call}.</source>
        <translation>调用是 {call}。</translation>
    </message>
    <message>
        <source>The largest part comes from {call}.</source>
        <translation>最大的部分来自 {call}。</translation>
    </message>
    <message>
        <source>The call is {call}, within {site}.</source>
        <translation>调用是 {site} 中的 {call}。</translation>
    </message>
    <message>
        <source>The largest part comes from {call}, within {site}.</source>
        <translation>最大的部分来自 {site} 中的 {call}。</translation>
    </message>
    <message>
        <source>Pinning the memory of 1 pageable copy</source>
        <translation>把 1 次可分页拷贝的内存改为锁页</translation>
    </message>
    <message>
        <source>Pinning the memory of {count} pageable copies</source>
        <translation>把 {count} 次可分页拷贝的内存改为锁页</translation>
    </message>
    <message>
        <source>In PyTorch, give the DataLoader pin_memory=True, and copy with non_blocking=True. In CUDA, allocate with cudaHostAlloc, and copy with cudaMemcpyAsync.</source>
        <translation>在 PyTorch 中，给 DataLoader 设置 pin_memory=True，并用 non_blocking=True 拷贝。在 CUDA 中，用 cudaHostAlloc 分配，用 cudaMemcpyAsync 拷贝。</translation>
    </message>
    <message>
        <source>The host must then leave each buffer alone until its copy has ended.</source>
        <translation>此后在拷贝结束之前，主机不能改动相应的缓冲区。</translation>
    </message>
    <message>
        <source>{size} of pageable memory takes {time} to copy, and the host is blocked meanwhile.</source>
        <translation>拷贝 {size} 可分页内存耗时 {time}，其间主机被阻塞。</translation>
    </message>
    <message>
        <source>Removing 1 synchronisation</source>
        <translation>去掉 1 次同步</translation>
    </message>
    <message>
        <source>Removing {all} synchronisations</source>
        <translation>去掉 {all} 次同步</translation>
    </message>
    <message>
        <source>The host waits for the GPU {count} times, for {time} in all, and issues no work meanwhile.</source>
        <translation>主机等待 GPU {count} 次，共 {time}，其间不发出任何工作。</translation>
    </message>
    <message>
        <source>The host waits for the GPU once, for {time}, and issues no work meanwhile.</source>
        <translation>主机等待 GPU 一次，耗时 {time}，其间不发出任何工作。</translation>
    </message>
    <message>
        <source>Calls that free memory, and so wait until the GPU is idle: {frees}.</source>
        <translation>有 {frees} 次调用释放内存，因而要等到 GPU 空闲。</translation>
    </message>
    <message>
        <source>In PyTorch, keep values on the GPU: move .item(), .cpu() and print() out of the step, and copy with non_blocking=True. In CUDA, order streams with events, and synchronise and free memory after the loop.</source>
        <translation>在 PyTorch 中，让数值留在 GPU 上：把 .item()、.cpu() 和 print() 移到步之外，并用 non_blocking=True 拷贝。在 CUDA 中，用事件安排流的先后，并在循环之后再同步和释放内存。</translation>
    </message>
    <message>
        <source>The host must not need those results, or reuse their buffers, before it issues more work.</source>
        <translation>主机在发出更多工作之前，不能需要这些结果，也不能重用其缓冲区。</translation>
    </message>
    <message>
        <source>Giving the copies a stream of their own</source>
        <translation>让拷贝使用自己的流</translation>
    </message>
    <message>
        <source>In PyTorch, copy inside torch.cuda.stream(side), and then call wait_stream(side). In CUDA, copy in a non-blocking stream, and make the kernels wait with cudaStreamWaitEvent.</source>
        <translation>在 PyTorch 中，在 torch.cuda.stream(side) 内拷贝，然后调用 wait_stream(side)。在 CUDA 中，在非阻塞流中拷贝，并用 cudaStreamWaitEvent 让核函数等待。</translation>
    </message>
    <message>
        <source>No upload may overwrite a buffer that earlier kernels still use, and no kernel one that is being downloaded. That usually takes two buffers.</source>
        <translation>上传不能覆盖先前的核函数仍在使用的缓冲区，核函数也不能覆盖正在下载的缓冲区。这通常需要两个缓冲区。</translation>
    </message>
    <message>
        <source>Copying {size} between host and GPU takes {time}.</source>
        <translation>在主机与 GPU 之间拷贝 {size} 耗时 {time}。</translation>
    </message>
    <message>
        <source>Issuing {count} launches as CUDA graphs</source>
        <translation>把 {count} 次启动作为 CUDA 图发出</translation>
    </message>
    <message>
        <source>In PyTorch, use torch.compile(mode=&quot;reduce-overhead&quot;) or torch.cuda.graph. In CUDA, capture the step with cudaStreamBeginCapture, and launch it with cudaGraphLaunch.</source>
        <translation>在 PyTorch 中，使用 torch.compile(mode=&quot;reduce-overhead&quot;) 或 torch.cuda.graph。在 CUDA 中，用 cudaStreamBeginCapture 捕获这一步，再用 cudaGraphLaunch 启动。</translation>
    </message>
    <message>
        <source>Every step must run the same kernels on the same addresses, and need none of the host&apos;s work between its launches.</source>
        <translation>每一步必须在相同的地址上运行相同的核函数，且各次启动之间不需要主机做任何工作。</translation>
    </message>
    <message>
        <source>Making {kernel} twice as fast</source>
        <translation>把 {kernel} 加快一倍</translation>
    </message>
    <message>
        <source>It runs once, for {time}.</source>
        <translation>它运行一次，耗时 {time}。</translation>
    </message>
    <message>
        <source>It runs {count} times, for {time} in all.</source>
        <translation>它运行 {count} 次，共 {time}。</translation>
    </message>
    <message>
        <source>In PyTorch, try torch.autocast, TF32 or torch.compile. In CUDA, find what limits it with Nsight Compute.</source>
        <translation>在 PyTorch 中，可尝试 torch.autocast、TF32 或 torch.compile。在 CUDA 中，用 Nsight Compute 找出它的瓶颈。</translation>
    </message>
    <message>
        <source>The trace does not show whether it can be made faster, and a lower precision must still be accurate enough.</source>
        <translation>跟踪记录无法说明它能否更快；降低精度后，结果也必须仍然足够准确。</translation>
    </message>
    <message>
        <source>Halving the host&apos;s time in {range}</source>
        <translation>把主机在 {range} 中的时间减半</translation>
    </message>
    <message>
        <source>The host spends {time} in ranges of this name, and the GPU is idle for {idle} meanwhile.</source>
        <translation>主机在此名称的区间中花费 {time}，其间 GPU 空闲 {idle}。</translation>
    </message>
    <message>
        <source>Do this work ahead of time or in another process. For a PyTorch DataLoader, raise num_workers and prefetch_factor. In C++, prepare the next batch on another thread.</source>
        <translation>请提前或在另一个进程中完成这项工作。对 PyTorch 的 DataLoader，可增大 num_workers 和 prefetch_factor。在 C++ 中，可在另一个线程上准备下一批数据。</translation>
    </message>
    <message>
        <source>Issue fewer and larger operations. In PyTorch, try torch.compile, or a fused optimiser. In CUDA, fuse the kernels.</source>
        <translation>请发出更少、更大的操作。在 PyTorch 中，可尝试 torch.compile 或融合的优化器。在 CUDA 中，可融合核函数。</translation>
    </message>
    <message>
        <source>The trace does not show whether it can be made faster, or whether it needs the step before it.</source>
        <translation>跟踪记录无法说明它能否更快，也无法说明它是否依赖前一步。</translation>
    </message>
    <message>
        <source>{gpu} computes for {compute} of the time, and is idle for {idle}.</source>
        <translation>{gpu} 有 {compute} 的时间在计算，{idle} 的时间空闲。</translation>
    </message>
    <message>
        <source>Operations before the first step, which are in the tables and the counts but not in the total: {count}.</source>
        <translation>第一步之前有 {count} 个操作，它们计入表格和计数，但不计入总时间。</translation>
    </message>
    <message>
        <source>This trace cannot be replayed: by its order, operations would wait for each other in a circle.</source>
        <translation>无法重放此跟踪记录：按其中的顺序，各操作会循环等待。</translation>
    </message>
    <message>
        <source>Replayed with no change</source>
        <translation>无改动的重放</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>Step {n}</source>
        <translation>第 {n} 步</translation>
    </message>
    <message>
        <source>compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>exposed communication</source>
        <translation>未被掩盖的通信</translation>
    </message>
    <message>
        <source>exposed copies</source>
        <translation>未被掩盖的拷贝</translation>
    </message>
    <message>
        <source>idle: host late</source>
        <translation>空闲：主机迟到</translation>
    </message>
    <message>
        <source>idle: synchronisation</source>
        <translation>空闲：同步</translation>
    </message>
    <message>
        <source>idle: launch cost</source>
        <translation>空闲：启动开销</translation>
    </message>
    <message>
        <source>idle: another stream</source>
        <translation>空闲：其他流</translation>
    </message>
    <message>
        <source>idle: cause unknown</source>
        <translation>空闲：原因未知</translation>
    </message>
    <message>
        <source>Processes share a GPU. As one of them sees it, on average, the GPU</source>
        <translation>多个进程共用一个 GPU。从单个进程看，平均而言 GPU</translation>
    </message>
    <message>
        <source>On average a GPU</source>
        <translation>平均每个 GPU</translation>
    </message>
    <message>
        <source>The GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>GPU time</source>
        <translation>GPU 时间</translation>
    </message>
    <message>
        <source>Kernel time</source>
        <translation>核函数时间</translation>
    </message>
    <message>
        <source>Host time</source>
        <translation>主机时间</translation>
    </message>
    <message>
        <source>The host was in</source>
        <translation>主机所在位置</translation>
    </message>
    <message>
        <source>Host late</source>
        <translation>主机迟到</translation>
    </message>
    <message>
        <source>After a synchronisation</source>
        <translation>同步之后</translation>
    </message>
    <message>
        <source>no range or CUDA call</source>
        <translation>不在区间或 CUDA 调用中</translation>
    </message>
    <message>
        <source>What the host did while a GPU waited for it, as a mean of the GPUs</source>
        <translation>GPU 等待主机时主机在做什么（各 GPU 的平均值）</translation>
    </message>
    <message>
        <source>What the host did while the GPU waited for it</source>
        <translation>GPU 等待主机时主机在做什么</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rank</translation>
    </message>
    <message>
        <source>Exposed NCCL</source>
        <translation>未被掩盖的 NCCL</translation>
    </message>
    <message>
        <source>Waited for others</source>
        <translation>等待其他 rank</translation>
    </message>
    <message>
        <source>Others waited for it</source>
        <translation>被其他 rank 等待</translation>
    </message>
    <message>
        <source>Times last</source>
        <translation>最后到达的次数</translation>
    </message>
    <message>
        <source>Who waits for whom</source>
        <translation>谁在等谁</translation>
    </message>
    <message>
        <source>Inferred from {count} collectives: the rank whose kernel is the shortest came last.</source>
        <translation>根据 {count} 次集合通信推断：核函数最短的 rank 是最后到达的。</translation>
    </message>
    <message>
        <source>GPU time by the range that issued it</source>
        <translation>按发出工作的区间统计 GPU 时间</translation>
    </message>
    <message>
        <source>GPU time by the operator that issued it, with the operators within</source>
        <translation>按发出工作的算子统计 GPU 时间（含内层算子）</translation>
    </message>
    <message>
        <source>No kernel matches &quot;{glob}&quot;. Put * where a name goes on. The largest are: {names}.</source>
        <translation>没有核函数与“{glob}”匹配。名称未写完的地方请用 *。最大的几个是：{names}。</translation>
    </message>
    <message>
        <source>Making {name} faster saves under 1%.</source>
        <translation>加快 {name} 节省不到 1%。</translation>
    </message>
    <message>
        <source>Making {name} faster pays all the way, down to {floor}.</source>
        <translation>加快 {name} 一直有收益，最低可到 {floor}。</translation>
    </message>
    <message>
        <source>Below a factor of {factor}, making {name} faster saves under 1% more.</source>
        <translation>系数低于 {factor} 后，再加快 {name} 只能再省不到 1%。</translation>
    </message>
    <message>
        <source>The pinned rate is the one that you gave, {rate}.</source>
        <translation>锁页速率是你给出的 {rate}。</translation>
    </message>
    <message>
        <source>The pinned rate is that of the pinned copies in this trace, {rate}.</source>
        <translation>锁页速率取自此跟踪记录中的锁页拷贝，为 {rate}。</translation>
    </message>
    <message>
        <source>The pinned rate is assumed to be {rate}, which is usual for this GPU&apos;s PCIe {generation} x{lanes} link. Give --link-gbps if you have measured yours.</source>
        <translation>锁页速率假定为 {rate}，这是此 GPU 的 PCIe {generation} x{lanes} 链路的常见值。如果你测过自己的速率，请用 --link-gbps 给出。</translation>
    </message>
    <message>
        <source>The rate of pinned copies on this GPU is unknown, so the copies keep their times, and only stop blocking the host. Give it with --link-gbps.</source>
        <translation>此 GPU 上锁页拷贝的速率未知，所以拷贝的时间保持不变，只是不再阻塞主机。请用 --link-gbps 给出速率。</translation>
    </message>
    <message>
        <source>An upload and a download that overlap are assumed to slow each other by {factor}. That differs between machines: measure yours with the overlap experiment, and give it with --duplex-slowdown.</source>
        <translation>假定重叠的上传与下载使彼此变慢 {factor}。这因机器而异：请用 overlap 实验测量，并用 --duplex-slowdown 给出。</translation>
    </message>
    <message>
        <source>No range matches &quot;{glob}&quot; on a thread that issues GPU work, after the first step has begun. Put * where a name goes on.</source>
        <translation>第一步开始之后，发出 GPU 工作的线程上没有区间与“{glob}”匹配。名称未写完的地方请用 *。</translation>
    </message>
    <message>
        <source>With no change, the replay takes {replayed} where the trace takes {total}, so its predictions are unreliable.</source>
        <translation>不做改动时，重放耗时 {replayed}，而跟踪记录耗时 {total}，所以其预测不可靠。</translation>
    </message>
    <message>
        <source>The trace lacks the host&apos;s calls, so a prediction can only close the gaps between operations that ran back to back.</source>
        <translation>跟踪记录缺少主机的调用，所以预测只能消除紧挨着运行的操作之间的空隙。</translation>
    </message>
    <message>
        <source>This profiler does not record when the host waits for the GPU. The replay takes those waits for work, so it may predict too small a saving.</source>
        <translation>此性能分析器不记录主机何时等待 GPU。重放会把这些等待当作工作，所以预测的节省量可能偏小。</translation>
    </message>
    <message>
        <source>The trace does not explain {time} of idle time, which every prediction keeps.</source>
        <translation>跟踪记录无法解释 {time} 的空闲时间，每项预测都会保留它。</translation>
    </message>
    <message>
        <source>For {time}, the host waits for GPU work that the trace does not show. Faster kernels do not shorten that in a prediction.</source>
        <translation>主机有 {time} 在等待跟踪记录中没有的 GPU 工作。在预测中，加快核函数不会缩短这段时间。</translation>
    </message>
    <message>
        <source>Several host threads issue work at once. The replay does not know where they wait for each other, so it may predict too small a saving.</source>
        <translation>多个主机线程同时发出工作。重放不知道它们在何处相互等待，所以预测的节省量可能偏小。</translation>
    </message>
    <message>
        <source>The predicted total against the factor</source>
        <translation>预测的总时间随系数的变化</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>系数</translation>
    </message>
    <message>
        <source>A **trace** is a profiler&apos;s record of when a program issued each kernel and copy, and when the GPU ran it. Open one from PyTorch, JAX, TensorFlow or Nsight Systems, or a folder with one for each rank. Nothing is measured on this page.</source>
        <translation>**跟踪记录**由性能分析器生成，记下程序何时发出每个核函数和拷贝，以及 GPU 何时运行它们。可以打开 PyTorch、JAX、TensorFlow 或 Nsight Systems 的跟踪记录，也可以打开每个 rank 各有一份记录的文件夹。本页不做任何测量。</translation>
    </message>
    <message>
        <source>The bar **Where the time went** gives each moment of the GPU one use. Communication and copies are **exposed** while no kernel computes. The GPU is **idle** when it has no work: the host may be late, or may have lost its lead by waiting for the GPU in a **synchronisation**, such as `loss.item()`.</source>
        <translation>**时间花在哪里**这个条形把 GPU 的每一时刻归为一种用途。没有核函数在计算时，通信和拷贝就**未被掩盖**。GPU 没有工作时处于**空闲**状态：可能是主机迟到，也可能是主机在 `loss.item()` 之类的**同步**中等待 GPU，失去了领先量。</translation>
    </message>
    <message>
        <source>Click a kernel to see the call and the ranges that issued it, or click a range to see its kernels. Ctrl+F finds a name.</source>
        <translation>点击核函数可查看发出它的调用和区间，点击区间可查看它的核函数。按 Ctrl+F 可查找名称。</translation>
    </message>
    <message>
        <source>**Try this:** in the example, scale the kernels `*` by 0.5, and note the saving. Then switch on Pin copies and No syncs, and move that slider again. Why do faster kernels now save so little?</source>
        <translation>**试一试：** 在示例中，把核函数 `*` 缩放为 0.5，记下节省量。然后打开“锁页拷贝”和“去掉同步”，再移动那个滑块。为什么现在加快核函数省得这么少？</translation>
    </message>
    <message>
        <source>Duplex slowdown</source>
        <translation>双向减速倍数</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>时间构成</translation>
    </message>
    <message>
        <source>Start-up takes {time} of {total}, and the advice leaves it out.</source>
        <translation>启动阶段在 {total} 中占 {time}，各项建议均不计入它。</translation>
    </message>
    <message>
        <source>It is the time before the work settles into its steps. Creating the CUDA context, loading kernels and compiling can take seconds.</source>
        <translation>这是工作进入稳定的各步之前的时间。创建 CUDA 上下文、加载核函数和编译都可能需要数秒。</translation>
    </message>
    <message>
        <source>To leave it out of the total too, mark the steps with a range, or start the trace later.</source>
        <translation>若想让总时间也不包含它，请用区间标记各步，或晚些开始跟踪。</translation>
    </message>
    <message>
        <source>Check whether another process was using the GPU.</source>
        <translation>请检查是否有其他进程在使用 GPU。</translation>
    </message>
    <message>
        <source>{gpu} computes for {compute} of the time after start-up, and is idle for {idle}.</source>
        <translation>启动阶段之后，{gpu} 有 {compute} 的时间在计算，{idle} 的时间空闲。</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>This lesson compiles and runs programs of its own, which could do anything that you can. Run them only if you trust the author.</source>
        <translation>本课程会编译并运行它自带的程序，这些程序可以做你能做的任何事。只有在信任作者时才运行它们。</translation>
    </message>
    <message>
        <source>Run its programs</source>
        <translation>运行其中的程序</translation>
    </message>
    <message>
        <source>From {first} to {last}</source>
        <translation>从 {first} 到 {last}</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>实验室</translation>
    </message>
    <message>
        <source>The lab</source>
        <translation>实验室</translation>
    </message>
    <message>
        <source>Runs a CUDA program of your own, with or without a GPU, and shows what every warp did.</source>
        <translation>运行你自己的 CUDA 程序（有无 GPU 均可），并显示每个线程束做了什么。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>A .cu file with its own main. Its headers may lie beside it.</source>
        <translation>带有自己的 main 的 .cu 文件。头文件可以放在它旁边。</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>One of our programs, in place of a file.</source>
        <translation>用我们的某个程序代替文件。</translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation>滑块</translation>
    </message>
    <message>
        <source>Values for the constants that a comment such as // slider 1..32 marks.</source>
        <translation>用 // slider 1..32 之类的注释标记的常量的取值。</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>按源码</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>命令行参数</translation>
    </message>
    <message>
        <source>The program&apos;s arguments. Quotes keep words together, and nothing is expanded.</source>
        <translation>程序的命令行参数。引号内的词视为一个参数，不做任何展开。</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>编译器</translation>
    </message>
    <message>
        <source>Clang needs no CUDA toolkit, but builds only for the interpreter.</source>
        <translation>Clang 不需要 CUDA 工具包，但只能为解释器构建。</translation>
    </message>
    <message>
        <source>The line whose requests are drawn. By default it is the worst.</source>
        <translation>要画出其请求的那一行。默认是最差的一行。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The header that --line is in, if it is not in the source.</source>
        <translation>--line 所在的头文件（如果不在源文件中）。</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>Which of the kernels that run this line, from 1.</source>
        <translation>运行这一行的第几个核函数，从 1 起。</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Which of the kernel&apos;s launches, from 1.</source>
        <translation>该核函数的第几次启动，从 1 起。</translation>
    </message>
    <message>
        <source>The block of the warp that is drawn, from 0. x runs fastest.</source>
        <translation>所画线程束所在的线程块，从 0 起。x 变化最快。</translation>
    </message>
    <message>
        <source>The warp within that block, from 0.</source>
        <translation>该线程块内的线程束，从 0 起。</translation>
    </message>
    <message>
        <source>Visit</source>
        <translation>第几次</translation>
    </message>
    <message>
        <source>Which of the warp&apos;s requests on this line, from 1.</source>
        <translation>该线程束在这一行的第几次请求，从 1 起。</translation>
    </message>
    <message>
        <source>From step</source>
        <translation>起始步</translation>
    </message>
    <message>
        <source>The first step in the map of the warp&apos;s lanes, from 1.</source>
        <translation>线程束通道图中的第一步，从 1 起。</translation>
    </message>
    <message>
        <source>This ran in the interpreter, since only nvcc builds for the GPU, and the compiler is set to Clang.</source>
        <translation>本次在解释器中运行，因为只有 nvcc 能为 GPU 构建，而编译器设为 Clang。</translation>
    </message>
    <message>
        <source>This ran in the interpreter, since building for the GPU needs nvcc. Install the CUDA toolkit, or put nvcc on the PATH.</source>
        <translation>本次在解释器中运行，因为为 GPU 构建需要 nvcc。请安装 CUDA 工具包，或把 nvcc 加入 PATH。</translation>
    </message>
    <message>
        <source>This ran in the interpreter, since the recorder&apos;s library, libwarpscope-recorder.so, is missing.</source>
        <translation>本次在解释器中运行，因为缺少录制库 libwarpscope-recorder.so。</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>启动次数</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>最短</translation>
    </message>
    <message>
        <source>In kernels</source>
        <translation>核函数耗时</translation>
    </message>
    <message>
        <source>In copies</source>
        <translation>拷贝耗时</translation>
    </message>
    <message>
        <source>The program ran to its end, and launched no kernel.</source>
        <translation>程序运行结束，没有启动任何核函数。</translation>
    </message>
    <message>
        <source>The program ran once, with no warm-up.</source>
        <translation>程序只运行了一次，没有预热。</translation>
    </message>
    <message>
        <source>{kernel} takes {time}, of {total} in all kernels. Races were not checked.</source>
        <translation>{kernel} 耗时 {time}，全部核函数共 {total}。未检查数据竞争。</translation>
    </message>
    <message>
        <source>Running {file}</source>
        <translation>正在运行 {file}</translation>
    </message>
    <message>
        <source>Races and other mistakes were not checked.</source>
        <translation>未检查数据竞争和其他错误。</translation>
    </message>
    <message>
        <source>A GPU can give the right answer even if a program has a race or writes out of bounds.</source>
        <translation>即使程序有数据竞争或越界写入，GPU 也可能给出正确的结果。</translation>
    </message>
    <message>
        <source>Run it in the interpreter: press Count and check, or add --device cpu.</source>
        <translation>请在解释器中运行：按“计数并检查”，或加上 --device cpu。</translation>
    </message>
    <message>
        <source>Only the program itself can tell whether its answer is right.</source>
        <translation>结果是否正确，只有程序自己能判断。</translation>
    </message>
    <message>
        <source>Compiling {file}</source>
        <translation>正在编译 {file}</translation>
    </message>
    <message>
        <source>This ran in the interpreter, since it uses managed memory and {variable} is set.</source>
        <translation>本次在解释器中运行，因为程序使用托管内存，且设置了 {variable}。</translation>
    </message>
    <message>
        <source>--arguments has a quote that is never closed.</source>
        <translation>--arguments 中有未闭合的引号。</translation>
    </message>
    <message>
        <source>Launch {number}: {kernel}</source>
        <translation>第 {number} 次启动：{kernel}</translation>
    </message>
    <message>
        <source>No mistakes were found, and no line wastes much on sectors or bank conflicts.</source>
        <translation>没有发现错误，也没有哪一行在扇区或 bank 冲突上有明显浪费。</translation>
    </message>
    <message>
        <source>Sectors read</source>
        <translation>读取的扇区</translation>
    </message>
    <message>
        <source>Sectors written</source>
        <translation>写入的扇区</translation>
    </message>
    <message>
        <source>Bank conflicts</source>
        <translation>Bank 冲突</translation>
    </message>
    <message>
        <source>Mean active lanes</source>
        <translation>平均活跃通道数</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>错误数</translation>
    </message>
    <message>
        <source>Grid, block</source>
        <translation>网格、线程块</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节数</translation>
    </message>
    <message>
        <source>Modelled time</source>
        <translation>模型推算的时间</translation>
    </message>
    <message>
        <source>Over all launches. Bytes are whole sectors of global memory, and operations are floating-point.</source>
        <translation>按全部启动统计。字节数按全局内存的整扇区计，运算指浮点运算。</translation>
    </message>
    <message>
        <source>Your kernels</source>
        <translation>你的核函数</translation>
    </message>
    <message>
        <source>Under the H100&apos;s roofline</source>
        <translation>在 H100 的屋顶线之下</translation>
    </message>
    <message>
        <source>The model has no cache, and a small launch is mostly overhead.</source>
        <translation>模型中没有缓存，而小规模的启动主要是固定开销。</translation>
    </message>
    <message>
        <source>A kernel needs both bytes and floating-point operations to have a place here, so this leaves out {kernels}.</source>
        <translation>核函数既要有访存又要有浮点运算才能画在这里，因此略去了 {kernels}。</translation>
    </message>
    <message>
        <source>Only the {count} longest kernels are placed.</source>
        <translation>只画出耗时最长的 {count} 个核函数。</translation>
    </message>
    <message>
        <source>Times are modelled from bytes and operations, for an H100 on PCIe 5. The host&apos;s own work takes no time in the model.</source>
        <translation>时间是根据字节数和运算量，按 PCIe 5 上的 H100 推算的。在模型中，主机自身的工作不耗时。</translation>
    </message>
    <message>
        <source>{line} reads {cost} sectors where {fewest} would do.</source>
        <translation>{line}读取 {cost} 个扇区，而 {fewest} 个就够了。</translation>
    </message>
    <message>
        <source>{line} writes {cost} sectors where {fewest} would do.</source>
        <translation>{line}写入 {cost} 个扇区，而 {fewest} 个就够了。</translation>
    </message>
    <message>
        <source>{line} updates {cost} sectors where {fewest} would do.</source>
        <translation>{line}更新 {cost} 个扇区，而 {fewest} 个就够了。</translation>
    </message>
    <message>
        <source>{line} has bank conflicts: it reads in {cost} turns where {fewest} would do.</source>
        <translation>{line}有 bank 冲突：读取分 {cost} 轮完成，而 {fewest} 轮就够了。</translation>
    </message>
    <message>
        <source>{line} has bank conflicts: it writes in {cost} turns where {fewest} would do.</source>
        <translation>{line}有 bank 冲突：写入分 {cost} 轮完成，而 {fewest} 轮就够了。</translation>
    </message>
    <message>
        <source>That is the mean of its {requests} requests in {kernel}, which have {excess} bank conflicts in all.</source>
        <translation>这是它在 {kernel} 中 {requests} 次请求的平均值，这些请求共有 {excess} 次 bank 冲突。</translation>
    </message>
    <message>
        <source>Have neighbouring lanes use neighbouring words. If they go down a column of a tile, add one element of padding to each of its rows.</source>
        <translation>请让相邻的通道使用相邻的字。如果它们沿分块的一列访问，就给每一行多加一个元素作填充。</translation>
    </message>
    <message>
        <source>That is the mean of its {requests} requests in {kernel}, which move {moved} to use {asked}.</source>
        <translation>这是它在 {kernel} 中 {requests} 次请求的平均值，这些请求搬运了 {moved}，只用到 {asked}。</translation>
    </message>
    <message>
        <source>Have neighbouring lanes use neighbouring addresses, from a multiple of 32 bytes. If they cannot, pass the data through shared memory.</source>
        <translation>请让相邻的通道使用相邻的地址，并从 32 字节的倍数开始。如果做不到，就让数据经过共享内存。</translation>
    </message>
    <message>
        <source>{line} runs with {lanes} of 32 lanes active.</source>
        <translation>{line}运行时，32 个通道中只有 {lanes} 个活跃。</translation>
    </message>
    <message>
        <source>That is the mean of its {count} instructions in {kernel}. An idle lane takes the same time as an active one.</source>
        <translation>这是它在 {kernel} 中 {count} 条指令的平均值。空闲的通道与活跃的通道耗时相同。</translation>
    </message>
    <message>
        <source>Have the threads of a warp take the same branch, and make each block a multiple of 32 threads.</source>
        <translation>请让同一线程束的线程走同一分支，并让每个线程块的线程数是 32 的倍数。</translation>
    </message>
    <message>
        <source>Global loads: {requests}, each {cost} sectors (fewest {fewest}).</source>
        <translation>全局读取：{requests} 次，每次 {cost} 个扇区（最少 {fewest} 个）。</translation>
    </message>
    <message>
        <source>Global stores: {requests}, each {cost} sectors (fewest {fewest}).</source>
        <translation>全局写入：{requests} 次，每次 {cost} 个扇区（最少 {fewest} 个）。</translation>
    </message>
    <message>
        <source>Global atomics: {requests}, each {cost} sectors (fewest {fewest}).</source>
        <translation>全局原子操作：{requests} 次，每次 {cost} 个扇区（最少 {fewest} 个）。</translation>
    </message>
    <message>
        <source>Shared loads: {requests}, each with {conflicts} bank conflicts.</source>
        <translation>共享内存读取：{requests} 次，每次 {conflicts} 次 bank 冲突。</translation>
    </message>
    <message>
        <source>Shared stores: {requests}, each with {conflicts} bank conflicts.</source>
        <translation>共享内存写入：{requests} 次，每次 {conflicts} 次 bank 冲突。</translation>
    </message>
    <message>
        <source>Shared atomics: {requests}, each with {conflicts} bank conflicts.</source>
        <translation>共享内存原子操作：{requests} 次，每次 {conflicts} 次 bank 冲突。</translation>
    </message>
    <message>
        <source>Active lanes: {lanes} of 32.</source>
        <translation>活跃通道：32 个中的 {lanes} 个。</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <translation>{first}{second}</translation>
    </message>
    <message>
        <source>An unknown line</source>
        <translation>某个未知的行</translation>
    </message>
    <message>
        <source>Line {line}</source>
        <translation>第 {line} 行</translation>
    </message>
    <message>
        <source>Line {line} of {file}</source>
        <translation>{file} 的第 {line} 行</translation>
    </message>
    <message>
        <source>Sectors</source>
        <translation>扇区</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>头文件</translation>
    </message>
    <message>
        <source>Sectors and bank conflicts are for each request. Lanes are the mean number that are active.</source>
        <translation>扇区数和 bank 冲突按每次请求计。通道指平均活跃通道数。</translation>
    </message>
    <message>
        <source>{line}: {message}</source>
        <translation>{line}：{message}</translation>
    </message>
    <message>
        <source>An error from {compiler}.</source>
        <translation>这是 {compiler} 报告的错误。</translation>
    </message>
    <message>
        <source>Correct the first error first, as it may cause the others.</source>
        <translation>请先改正第一个错误，其他错误可能由它引起。</translation>
    </message>
    <message>
        <source>A warning from {compiler}.</source>
        <translation>这是 {compiler} 给出的警告。</translation>
    </message>
    <message>
        <source>Check that the line does what you mean.</source>
        <translation>请确认这一行符合你的本意。</translation>
    </message>
    <message>
        <source>{file} does not compile. {error}</source>
        <translation>{file} 无法编译。{error}</translation>
    </message>
    <message>
        <source>What the program printed</source>
        <translation>程序的输出</translation>
    </message>
    <message>
        <source>The first {shown} of {size}. The result file has it all.</source>
        <translation>共 {size}，显示前 {shown}。结果文件中有全部内容。</translation>
    </message>
    <message>
        <source>The program did not reach its end.</source>
        <translation>程序没有运行到结束。</translation>
    </message>
    <message>
        <source>Its last output may show how far it got.</source>
        <translation>最后的输出也许能说明它运行到了哪里。</translation>
    </message>
    <message>
        <source>The program exited with status {status}.</source>
        <translation>程序退出，状态码为 {status}。</translation>
    </message>
    <message>
        <source>Any status but 0 means that a program failed.</source>
        <translation>状态码不为 0 即表示程序失败。</translation>
    </message>
    <message>
        <source>Its output may say why.</source>
        <translation>它的输出也许能说明原因。</translation>
    </message>
    <message>
        <source>Lane {lane}: bytes {first} to {last}, in bank {bin}</source>
        <translation>通道 {lane}：字节 {first} 到 {last}，位于 bank {bin}</translation>
    </message>
    <message>
        <source>Lane {lane}: bytes {first} to {last}, in sector {bin}</source>
        <translation>通道 {lane}：字节 {first} 到 {last}，位于扇区 {bin}</translation>
    </message>
    <message>
        <source>{line} reads global memory</source>
        <translation>{line}读取全局内存</translation>
    </message>
    <message>
        <source>{line} writes global memory</source>
        <translation>{line}写入全局内存</translation>
    </message>
    <message>
        <source>{line} updates global memory</source>
        <translation>{line}更新全局内存</translation>
    </message>
    <message>
        <source>{line} reads shared memory</source>
        <translation>{line}读取共享内存</translation>
    </message>
    <message>
        <source>{line} writes shared memory</source>
        <translation>{line}写入共享内存</translation>
    </message>
    <message>
        <source>{line} updates shared memory</source>
        <translation>{line}更新共享内存</translation>
    </message>
    <message>
        <source>warp {warp} of block {block} in {kernel}</source>
        <translation>{kernel} 中线程块 {block} 的线程束 {warp}</translation>
    </message>
    <message>
        <source>{line} makes no request in {warp}. Try another warp.</source>
        <translation>{line}在 {warp} 中没有发出请求。请换一个线程束。</translation>
    </message>
    <message>
        <source>Sectors of {memory}</source>
        <translation>{memory} 的扇区</translation>
    </message>
    <message>
        <source>Turns: {cost}, where {fewest} would do. This is {warp}.</source>
        <translation>需要 {cost} 轮，而 {fewest} 轮就够了。这是 {warp}。</translation>
    </message>
    <message>
        <source>Sectors: {cost}, where {fewest} would do. This is {warp}.</source>
        <translation>需要 {cost} 个扇区，而 {fewest} 个就够了。这是 {warp}。</translation>
    </message>
    <message>
        <source>No bank conflict. This is {warp}.</source>
        <translation>没有 bank 冲突。这是 {warp}。</translation>
    </message>
    <message>
        <source>Sectors: {cost}, the fewest possible. This is {warp}.</source>
        <translation>需要 {cost} 个扇区，已是最少。这是 {warp}。</translation>
    </message>
    <message>
        <source>Active lanes over time</source>
        <translation>活跃通道随时间的变化</translation>
    </message>
    <message>
        <source>Lines, in the order in which they ran</source>
        <translation>各行（按运行顺序）</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>活跃</translation>
    </message>
    <message>
        <source>Steps {first} to {last} of the first {total} of {warp}.</source>
        <translation>{warp} 的前 {total} 步中的第 {first} 到 {last} 步。</translation>
    </message>
    <message>
        <source>Steps {first} to {last} of the {total} of {warp}.</source>
        <translation>{warp} 的 {total} 步中的第 {first} 到 {last} 步。</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>Checking this launch for races would take more than the limit of {limit} of memory. Use smaller arrays.</source>
        <translation>检查这次启动的数据竞争所需的内存将超过上限 {limit}。请使用更小的数组。</translation>
    </message>
    <message>
        <source>writes</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>reads</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Thread {thread} of block {block} {accesses} element {index}, which is {size} bytes at byte {offset}.</source>
        <translation>线程块 {block} 的线程 {thread} {accesses}元素 {index}，即从字节 {offset} 起的 {size} 个字节。</translation>
    </message>
    <message>
        <source>Blocks run in any order, and no barrier joins them. Update a common value with an atomic such as atomicAdd, write to a second array, or split the work into two kernels.</source>
        <translation>线程块以任意顺序运行，它们之间没有屏障。请用 atomicAdd 之类的原子操作更新公共的值，或写入另一个数组，或把工作拆成两个核函数。</translation>
    </message>
    <message>
        <source>Give each thread an element of its own, use an atomic such as atomicAdd, or put __syncthreads() between the two.</source>
        <translation>请让每个线程有自己的元素，或使用 atomicAdd 之类的原子操作，或在两者之间加上 __syncthreads()。</translation>
    </message>
    <message>
        <source>Put __syncthreads() between the two, or __syncwarp() if only one warp takes part. The lanes of a warp need not run in step. To update a common value, use an atomic.</source>
        <translation>请在两者之间加上 __syncthreads()；如果只涉及一个线程束，也可以用 __syncwarp()。线程束的各通道不一定同步执行。更新公共的值请用原子操作。</translation>
    </message>
    <message>
        <source>Put __syncthreads() between the two. To update a common value, use an atomic.</source>
        <translation>请在两者之间加上 __syncthreads()。更新公共的值请用原子操作。</translation>
    </message>
    <message>
        <source>Out of bounds: {line} {accesses} before the start of {memory}.</source>
        <translation>越界：{line}{accesses}的位置在{memory} 的开头之前。</translation>
    </message>
    <message>
        <source>Out of bounds: {line} {accesses} past the end of {memory}.</source>
        <translation>越界：{line}{accesses}的位置超出了{memory} 的末尾。</translation>
    </message>
    <message>
        <source>There is room for {count} such elements, in {bytes} bytes.</source>
        <translation>它共 {bytes} 字节，可容纳 {count} 个这样的元素。</translation>
    </message>
    <message>
        <source>Check the index against the array&apos;s length. The size of an extern array is the third value of the launch, in bytes.</source>
        <translation>请对照数组长度检查下标。extern 数组的大小是启动配置的第三个值，以字节为单位。</translation>
    </message>
    <message>
        <source>Check the index, as in if (i &lt; n), and check that the allocation&apos;s size is in bytes.</source>
        <translation>请检查下标，例如用 if (i &lt; n)，并确认分配的大小以字节为单位。</translation>
    </message>
    <message>
        <source>Null pointer: {line} {accesses} through a pointer that points at nothing.</source>
        <translation>空指针：{line}通过一个没有指向任何内容的指针{accesses}。</translation>
    </message>
    <message>
        <source>Thread {thread} of block {block} {accesses} at the address {address}.</source>
        <translation>线程块 {block} 的线程 {thread} 在地址 {address} 处{accesses}。</translation>
    </message>
    <message>
        <source>Allocate the memory before the launch, and check that cudaMalloc succeeded.</source>
        <translation>请在启动之前分配内存，并确认 cudaMalloc 成功。</translation>
    </message>
    <message>
        <source>Not GPU memory: {line} {accesses} at an address that the GPU cannot reach.</source>
        <translation>不是 GPU 内存：{line}{accesses}的地址是 GPU 无法访问的。</translation>
    </message>
    <message>
        <source>The address of thread {thread} of block {block} lies in no CUDA allocation. It is probably a pointer of the host&apos;s, or else the index is far too large.</source>
        <translation>线程块 {block} 的线程 {thread} 的地址不在任何 CUDA 分配之内。它很可能是主机的指针，或者下标过大。</translation>
    </message>
    <message>
        <source>Give the kernel a pointer from cudaMalloc, and copy the data there with cudaMemcpy.</source>
        <translation>请把 cudaMalloc 得到的指针传给核函数，并用 cudaMemcpy 把数据拷贝过去。</translation>
    </message>
    <message>
        <source>Out of bounds: {line} {accesses} far outside the block&apos;s shared memory.</source>
        <translation>越界：{line}{accesses}的位置远在线程块的共享内存之外。</translation>
    </message>
    <message>
        <source>The index of thread {thread} of block {block} is far too large, or negative.</source>
        <translation>线程块 {block} 的线程 {thread} 的下标过大或为负。</translation>
    </message>
    <message>
        <source>Index a shared array by threadIdx, and not by the thread&apos;s place in the whole grid.</source>
        <translation>共享数组请用 threadIdx 作下标，而不要用线程在整个网格中的位置。</translation>
    </message>
    <message>
        <source>Use after free: {line} {accesses} {memory}, which has been freed.</source>
        <translation>释放后使用：{line}{accesses}了已释放的{memory}。</translation>
    </message>
    <message>
        <source>Free the memory only after its last use.</source>
        <translation>请在最后一次使用之后再释放内存。</translation>
    </message>
    <message>
        <source>Misaligned address: {line} {accesses} {size} bytes at an address that is no multiple of {size}.</source>
        <translation>地址未对齐：{line}{accesses} {size} 个字节，而地址不是 {size} 的倍数。</translation>
    </message>
    <message>
        <source>The address of thread {thread} of block {block} is {rest} past such a multiple.</source>
        <translation>线程块 {block} 的线程 {thread} 的地址比这样的倍数多 {rest}。</translation>
    </message>
    <message>
        <source>Cast a pointer to a wider type, such as float4, only where its address is a multiple of that size.</source>
        <translation>只有地址是其大小的倍数时，才能把指针转换为 float4 之类更宽的类型。</translation>
    </message>
    <message>
        <source>Constant memory: {line} writes {memory}, which a kernel can only read.</source>
        <translation>常量内存：{line}写入{memory}，而核函数只能读取它。</translation>
    </message>
    <message>
        <source>Write to a copy of it, or declare the variable __device__.</source>
        <translation>请写入它的副本，或把该变量声明为 __device__。</translation>
    </message>
    <message>
        <source>Uninitialised memory: {line} reads a part of {memory} that nothing has written.</source>
        <translation>内存未初始化：{line}读取了{memory} 中从未写入过的部分。</translation>
    </message>
    <message>
        <source>Shared memory starts with any values. Write every element that is read, and call __syncthreads() before reading.</source>
        <translation>共享内存的初始值是任意的。请写入每个要读取的元素，并在读取之前调用 __syncthreads()。</translation>
    </message>
    <message>
        <source>cudaMalloc does not clear memory. Fill it first with cudaMemcpy or cudaMemset, and check that their sizes are in bytes.</source>
        <translation>cudaMalloc 不会清零内存。请先用 cudaMemcpy 或 cudaMemset 填充，并确认它们的大小以字节为单位。</translation>
    </message>
    <message>
        <source>Race: on {line}, one thread writes an element of {memory} that another {accesses}.</source>
        <translation>数据竞争：在{line}，一个线程写入{memory} 的某个元素，另一个线程也{accesses}它。</translation>
    </message>
    <message>
        <source>Race: {writing_line} writes an element of {memory} that another thread {accesses} on {line}.</source>
        <translation>数据竞争：{writing_line}写入{memory} 的某个元素，而另一个线程在{line}{accesses}它。</translation>
    </message>
    <message>
        <source>Thread {writing_thread} of block {writing_block} writes element {index}, at byte {offset}, and thread {thread} of block {block} {accesses} it. Nothing decides which comes first, so on a GPU the result may change from run to run.</source>
        <translation>线程块 {writing_block} 的线程 {writing_thread} 写入元素 {index}（字节 {offset} 处），线程块 {block} 的线程 {thread} {accesses}它。两者的先后没有保证，所以在 GPU 上每次运行的结果可能不同。</translation>
    </message>
    <message>
        <source>Missed barrier: some threads of a block never reach the __syncthreads() on {line}.</source>
        <translation>错过屏障：线程块中有些线程永远到不了{line}的 __syncthreads()。</translation>
    </message>
    <message>
        <source>Thread {thread} of block {block} waits there, while thread {other} runs to the end of the kernel. A GPU may hang, or go on too early.</source>
        <translation>线程块 {block} 的线程 {thread} 在那里等待，而线程 {other} 一直运行到核函数结束。GPU 可能挂起，或过早继续。</translation>
    </message>
    <message>
        <source>Thread {thread} of block {block} waits there, while thread {other} waits on {other_line}. A GPU may hang, or go on too early.</source>
        <translation>线程块 {block} 的线程 {thread} 在那里等待，而线程 {other} 在{other_line}等待。GPU 可能挂起，或过早继续。</translation>
    </message>
    <message>
        <source>Move the barrier out of any if or loop whose condition differs between the threads of a block.</source>
        <translation>如果 if 或循环的条件在同一线程块的线程之间不同，请把屏障移到它外面。</translation>
    </message>
    <message>
        <source>The assertion on {line} failed.</source>
        <translation>{line}的断言失败。</translation>
    </message>
    <message>
        <source>For thread {thread} of block {block}, this is false: {condition}</source>
        <translation>对线程块 {block} 的线程 {thread}，此条件不成立：{condition}</translation>
    </message>
    <message>
        <source>Print that thread&apos;s values with printf, just before the assertion.</source>
        <translation>请在断言之前用 printf 打印该线程的值。</translation>
    </message>
    <message>
        <source>The kernel stopped with a trap on {line}.</source>
        <translation>核函数在{line}因陷阱而停止。</translation>
    </message>
    <message>
        <source>Thread {thread} of block {block} called __trap(), called through a bad pointer, or reached code that the compiler took to be unreachable.</source>
        <translation>线程块 {block} 的线程 {thread} 调用了 __trap()，或通过无效的指针调用函数，或执行到编译器认为不可达的代码。</translation>
    </message>
    <message>
        <source>Check the function pointers, and that every function returns a value.</source>
        <translation>请检查函数指针，并确认每个函数都返回了值。</translation>
    </message>
    <message>
        <source>Stack overflow: the call on {line} needs too much memory.</source>
        <translation>栈溢出：{line}的调用需要的内存太多。</translation>
    </message>
    <message>
        <source>Thread {thread} of block {block} is {depth} calls deep.</source>
        <translation>线程块 {block} 的线程 {thread} 的调用深度为 {depth}。</translation>
    </message>
    <message>
        <source>Check that the recursion ends, and keep large arrays in global memory.</source>
        <translation>请确认递归会结束，并把大数组放在全局内存中。</translation>
    </message>
    <message>
        <source>Compiling needs Clang. Install the package clang-19.</source>
        <translation>编译需要 Clang。请安装软件包 clang-19。</translation>
    </message>
    <message>
        <source>nvcc was not found. It comes with the CUDA toolkit.</source>
        <translation>未找到 nvcc。它随 CUDA 工具包提供。</translation>
    </message>
    <message>
        <source>Compiling took more than {time} or {memory} of memory, and was stopped.</source>
        <translation>编译耗时超过 {time} 或占用内存超过 {memory}，已被终止。</translation>
    </message>
    <message>
        <source>The kernels compile to more than {limit} of PTX.</source>
        <translation>核函数编译出的 PTX 超过 {limit}。</translation>
    </message>
    <message>
        <source>The program includes {name} on {place}. That header comes only with nvcc.</source>
        <translation>程序在{place}包含了 {name}。只有 nvcc 提供该头文件。</translation>
    </message>
    <message>
        <source>The program launches a kernel from a kernel on {place}, which the interpreter cannot do.</source>
        <translation>程序在{place}从核函数中启动核函数，解释器无法执行。</translation>
    </message>
    <message>
        <source>The program synchronises a whole grid on {place}, which the interpreter cannot do.</source>
        <translation>程序在{place}同步整个网格，解释器无法执行。</translation>
    </message>
    <message>
        <source>The program has a tile of more than 32 threads on {place}, which needs nvcc.</source>
        <translation>程序在{place}使用了超过 32 个线程的 tile，这需要 nvcc。</translation>
    </message>
    <message>
        <source>The program uses {name} on {place}, which the interpreter lacks.</source>
        <translation>程序在{place}使用了 {name}，解释器不支持。</translation>
    </message>
    <message>
        <source>The program includes {header} on {place}. The interpreter lacks {library}.</source>
        <translation>程序在{place}包含了 {header}。解释器不支持 {library}。</translation>
    </message>
    <message>
        <source>synchronisation of a whole grid</source>
        <translation>整个网格的同步</translation>
    </message>
    <message>
        <source>The program&apos;s PTX is larger than the limit of {limit}.</source>
        <translation>程序的 PTX 超过上限 {limit}。</translation>
    </message>
    <message>
        <source>The interpreter lacks {feature}, which {kernel} needs on {line}.</source>
        <translation>解释器不支持 {feature}，而 {kernel} 在{line}需要它。</translation>
    </message>
    <message>
        <source>No GPU could make this launch of {kernel}.</source>
        <translation>任何 GPU 都无法这样启动 {kernel}。</translation>
    </message>
    <message>
        <source>tensor cores ({opcode})</source>
        <translation>张量核心（{opcode}）</translation>
    </message>
    <message>
        <source>half precision ({opcode})</source>
        <translation>半精度（{opcode}）</translation>
    </message>
    <message>
        <source>textures and surfaces ({opcode})</source>
        <translation>纹理和表面（{opcode}）</translation>
    </message>
    <message>
        <source>the PTX instruction {opcode}</source>
        <translation>PTX 指令 {opcode}</translation>
    </message>
    <message>
        <source>The program has more shared arrays than the limit of {limit}.</source>
        <translation>程序的共享数组个数超过上限 {limit}。</translation>
    </message>
    <message>
        <source>the variable {name}</source>
        <translation>变量 {name}</translation>
    </message>
    <message>
        <source>There is no room for {name}: the interpreter&apos;s GPU has {capacity}.</source>
        <translation>放不下{name}：解释器的 GPU 只有 {capacity}。</translation>
    </message>
    <message>
        <source>The program has more PTX instructions than the limit of {limit}.</source>
        <translation>程序的 PTX 指令数超过上限 {limit}。</translation>
    </message>
    <message>
        <source>more than {limit} of local variables for a thread</source>
        <translation>每个线程超过 {limit} 的局部变量</translation>
    </message>
    <message>
        <source>malloc, free, new or delete inside a kernel</source>
        <translation>核函数内的 malloc、free、new 或 delete</translation>
    </message>
    <message>
        <source>launches from a kernel</source>
        <translation>从核函数中启动核函数</translation>
    </message>
    <message>
        <source>the function {name}</source>
        <translation>函数 {name}</translation>
    </message>
    <message>
        <source>a barrier for a part of a block</source>
        <translation>只针对线程块一部分的屏障</translation>
    </message>
    <message>
        <source>the thread&apos;s local arrays</source>
        <translation>线程的局部数组</translation>
    </message>
    <message>
        <source>the kernel&apos;s parameters</source>
        <translation>核函数的参数</translation>
    </message>
    <message>
        <source>the dynamic shared memory</source>
        <translation>动态共享内存</translation>
    </message>
    <message>
        <source>the shared array {name}</source>
        <translation>共享数组 {name}</translation>
    </message>
    <message>
        <source>an unknown line</source>
        <translation>某个未知的行</translation>
    </message>
    <message>
        <source>line {line}</source>
        <translation>第 {line} 行</translation>
    </message>
    <message>
        <source>line {line} of {file}</source>
        <translation>{file} 的第 {line} 行</translation>
    </message>
    <message>
        <source>The program ran for more than {limit}, and was stopped.</source>
        <translation>程序运行超过 {limit}，已被终止。</translation>
    </message>
    <message>
        <source>The program took more than {limit} of memory, and was stopped.</source>
        <translation>程序占用内存超过 {limit}，已被终止。</translation>
    </message>
    <message>
        <source>The program printed more than {limit}, and was stopped.</source>
        <translation>程序的输出超过 {limit}，已被终止。</translation>
    </message>
    <message>
        <source>The program started more than {limit} processes, and was stopped.</source>
        <translation>程序启动的进程超过 {limit} 个，已被终止。</translation>
    </message>
    <message>
        <source>The program wrote a file of more than {limit}, and was stopped.</source>
        <translation>程序写出的文件超过 {limit}，已被终止。</translation>
    </message>
    <message>
        <source>The program crashed with {signal}.</source>
        <translation>程序因 {signal} 而崩溃。</translation>
    </message>
    <message>
        <source>Cannot start a process: {cause}.</source>
        <translation>无法启动进程：{cause}。</translation>
    </message>
    <message>
        <source>{program} is not installed.</source>
        <translation>未安装 {program}。</translation>
    </message>
    <message>
        <source>The program&apos;s loops are nested more than {limit} deep.</source>
        <translation>程序的循环嵌套超过 {limit} 层。</translation>
    </message>
    <message>
        <source>The compiler&apos;s PTX cannot be read at its line {line}, near &quot;{word}&quot;.</source>
        <translation>无法读取编译器生成的 PTX：第 {line} 行，“{word}”附近。</translation>
    </message>
    <message>
        <source>the allocation of {place}</source>
        <translation>{place}分配的内存</translation>
    </message>
    <message>
        <source>It has {grid} blocks of {block} threads, and no size may be 0.</source>
        <translation>它有 {grid} 个线程块，每块 {block} 个线程，而任何一维都不能为 0。</translation>
    </message>
    <message>
        <source>Its blocks have {threads} threads, and a GPU allows at most {most}.</source>
        <translation>它的线程块有 {threads} 个线程，而 GPU 最多允许 {most} 个。</translation>
    </message>
    <message>
        <source>Its blocks are {size}, and a GPU allows at most {most}.</source>
        <translation>它的线程块是 {size}，而 GPU 最多允许 {most}。</translation>
    </message>
    <message>
        <source>Its grid is {size}, and a GPU allows at most {most}.</source>
        <translation>它的网格是 {size}，而 GPU 最多允许 {most}。</translation>
    </message>
    <message>
        <source>Its blocks have {threads} threads, and the kernel&apos;s __launch_bounds__ allow {most}.</source>
        <translation>它的线程块有 {threads} 个线程，而核函数的 __launch_bounds__ 只允许 {most} 个。</translation>
    </message>
    <message>
        <source>The kernel declares {bytes} of shared memory, and a GPU allows at most {most}.</source>
        <translation>核函数声明了 {bytes} 共享内存，而 GPU 最多允许 {most}。</translation>
    </message>
    <message>
        <source>It asks for {bytes} bytes of dynamic shared memory, and the kernel may have {most}. cudaFuncSetAttribute can raise that to {raised} in all.</source>
        <translation>它请求 {bytes} 字节动态共享内存，而该核函数最多可用 {most}。cudaFuncSetAttribute 可以把总量提高到 {raised}。</translation>
    </message>
    <message>
        <source>The program wrote to the descriptor of the CUDA runtime, and was stopped.</source>
        <translation>程序写入了 CUDA 运行时的文件描述符，已被终止。</translation>
    </message>
    <message>
        <source>address {address}</source>
        <translation>地址 {address}</translation>
    </message>
    <message>
        <source>byte {offset} of {memory} (address {address})</source>
        <translation>{memory} 的字节 {offset}（地址 {address}）</translation>
    </message>
    <message>
        <source>the default stream</source>
        <translation>默认流</translation>
    </message>
    <message>
        <source>stream {number}</source>
        <translation>流 {number}</translation>
    </message>
    <message>
        <source>{place} in {name} (launched on {launch} in {stream})</source>
        <translation>{name} 中的{place}（在{launch}启动，位于{stream}）</translation>
    </message>
    <message>
        <source>{name} on {place} (in {stream})</source>
        <translation>{place}的 {name}（位于{stream}）</translation>
    </message>
    <message>
        <source>Two streams race: nothing makes {place} wait for {other}, which uses the same memory.</source>
        <translation>两个流存在竞争：{place}与{other}使用同一块内存，却没有任何机制让前者等待后者。</translation>
    </message>
    <message>
        <source>Both {writer} and {other} write {where}.</source>
        <translation>{writer}和{other}都写入{where}。</translation>
    </message>
    <message>
        <source>While {writer} writes {where}, {other} may read it.</source>
        <translation>{writer}写入{where}时，{other}可能正在读取它。</translation>
    </message>
    <message>
        <source>Put both in one stream, or record an event after the first and call cudaStreamWaitEvent before the second.</source>
        <translation>请把两者放进同一个流，或在前者之后记录事件，并在后者之前调用 cudaStreamWaitEvent。</translation>
    </message>
    <message>
        <source>The host uses a result on {place} without waiting for the GPU.</source>
        <translation>主机在{place}使用结果，却没有等待 GPU。</translation>
    </message>
    <message>
        <source>The host changes memory on {place} that the GPU may still be reading.</source>
        <translation>主机在{place}改动了 GPU 可能仍在读取的内存。</translation>
    </message>
    <message>
        <source>It touches {where}, which {work} may not have written yet.</source>
        <translation>它访问{where}，而{work}可能尚未写入。</translation>
    </message>
    <message>
        <source>It writes {where}, which {work} may not have read yet.</source>
        <translation>它写入{where}，而{work}可能尚未读取。</translation>
    </message>
    <message>
        <source>Call cudaStreamSynchronize or cudaDeviceSynchronize before {place}.</source>
        <translation>请在{place}之前调用 cudaStreamSynchronize 或 cudaDeviceSynchronize。</translation>
    </message>
    <message>
        <source>The host uses a GPU pointer on {place}.</source>
        <translation>主机在{place}使用了 GPU 指针。</translation>
    </message>
    <message>
        <source>It touches {where}, which only kernels can reach.</source>
        <translation>它访问{where}，而只有核函数能访问那里。</translation>
    </message>
    <message>
        <source>Copy the data with cudaMemcpy, or allocate it with cudaMallocManaged. Release GPU memory with cudaFree.</source>
        <translation>请用 cudaMemcpy 拷贝数据，或用 cudaMallocManaged 分配。GPU 内存要用 cudaFree 释放。</translation>
    </message>
    <message>
        <source>The host uses memory on {place} that has been freed.</source>
        <translation>主机在{place}使用了已释放的内存。</translation>
    </message>
    <message>
        <source>It touches {where}.</source>
        <translation>它访问{where}。</translation>
    </message>
    <message>
        <source>Free it only after its last use.</source>
        <translation>请在最后一次使用之后再释放它。</translation>
    </message>
    <message>
        <source>The host goes out of bounds on {place}.</source>
        <translation>主机在{place}越界。</translation>
    </message>
    <message>
        <source>It touches {where}, which has {size} bytes.</source>
        <translation>它访问{where}，而该内存只有 {size} 字节。</translation>
    </message>
    <message>
        <source>Check the index, and that the allocation&apos;s size is in bytes and not in elements.</source>
        <translation>请检查下标，并确认分配的大小是字节数而不是元素个数。</translation>
    </message>
    <message>
        <source>The launch of {kernel} on {place} failed, and the program never read the error.</source>
        <translation>{place}启动 {kernel} 失败，而程序从未读取该错误。</translation>
    </message>
    <message>
        <source>Correct the launch, and check cudaGetLastError() after every launch.</source>
        <translation>请改正这次启动，并在每次启动之后检查 cudaGetLastError()。</translation>
    </message>
    <message>
        <source>{call} on {place} uses memory that has been freed.</source>
        <translation>{place}的 {call} 使用了已释放的内存。</translation>
    </message>
    <message>
        <source>It is given {where}.</source>
        <translation>传给它的是{where}。</translation>
    </message>
    <message>
        <source>{call} on {place} goes out of bounds, and so does nothing.</source>
        <translation>{place}的 {call} 越界，因此什么也没有做。</translation>
    </message>
    <message>
        <source>It covers {bytes} bytes from {where}, which has {size} bytes.</source>
        <translation>它从{where}起覆盖 {bytes} 字节，而该内存只有 {size} 字节。</translation>
    </message>
    <message>
        <source>It is given {where}, which is in no allocation.</source>
        <translation>传给它的是{where}，不在任何分配之内。</translation>
    </message>
    <message>
        <source>Check that its size and the allocation&apos;s agree. Both are in bytes, not in elements.</source>
        <translation>请确认它的大小与分配的大小一致。两者都是字节数，而不是元素个数。</translation>
    </message>
    <message>
        <source>{call} on {place} needs a GPU pointer where it has another, and so does nothing.</source>
        <translation>{place}的 {call} 需要 GPU 指针，得到的却不是，因此什么也没有做。</translation>
    </message>
    <message>
        <source>Its destination, address {address}, is not in GPU memory.</source>
        <translation>它的目标（地址 {address}）不在 GPU 内存中。</translation>
    </message>
    <message>
        <source>Its source, address {address}, is not in GPU memory.</source>
        <translation>它的来源（地址 {address}）不在 GPU 内存中。</translation>
    </message>
    <message>
        <source>The destination comes first, then the source. Check both against the direction, and that the GPU&apos;s pointer came from cudaMalloc.</source>
        <translation>目标在前，来源在后。请对照方向检查两者，并确认 GPU 指针来自 cudaMalloc。</translation>
    </message>
    <message>
        <source>{call} on {place} frees memory that has been freed already.</source>
        <translation>{place}的 {call} 释放了已经释放过的内存。</translation>
    </message>
    <message>
        <source>Free each allocation once.</source>
        <translation>每块内存只释放一次。</translation>
    </message>
    <message>
        <source>{call} on {place} fails, since it cannot free {where}. cudaFree takes the pointers that cudaMalloc and cudaMallocManaged gave, and cudaFreeHost those of cudaMallocHost.</source>
        <translation>{place}的 {call} 失败，因为它无法释放{where}。cudaFree 接受 cudaMalloc 和 cudaMallocManaged 给出的指针，cudaFreeHost 接受 cudaMallocHost 给出的指针。</translation>
    </message>
    <message>
        <source>Its stream was destroyed, or never created.</source>
        <translation>它的流已被销毁，或从未创建。</translation>
    </message>
    <message>
        <source>The call on {place} fails, since it is given no __device__ or __constant__ variable. Pass the variable itself, with no &amp; and no quotation marks.</source>
        <translation>{place}的调用失败，因为传给它的不是 __device__ 或 __constant__ 变量。请直接传入变量本身，不要加 &amp; 或引号。</translation>
    </message>
    <message>
        <source>{call} on {place} fails: it asks for {size}, and the interpreter has {limit} for all allocations.</source>
        <translation>{place}的 {call} 失败：它请求 {size}，而解释器的全部分配上限为 {limit}。</translation>
    </message>
    <message>
        <source>{call} on {place} copies from {memory}, where nothing has been written.</source>
        <translation>{place}的 {call} 从{memory} 拷贝，而那里从未写入过。</translation>
    </message>
    <message>
        <source>There is no room for the managed variable {name}.</source>
        <translation>放不下托管变量 {name}。</translation>
    </message>
    <message>
        <source>The program asks for device attribute {number} on {place}, which the interpreter lacks.</source>
        <translation>程序在{place}查询设备属性 {number}，解释器不支持。</translation>
    </message>
    <message>
        <source>Following the program took more than {limit} of memory, so it was stopped.</source>
        <translation>跟踪该程序占用的内存超过 {limit}，因此已将其终止。</translation>
    </message>
    <message>
        <source>The program made more than {limit} CUDA calls, and was stopped.</source>
        <translation>程序的 CUDA 调用超过 {limit} 次，已被终止。</translation>
    </message>
    <message>
        <source>A kernel printed, but the program ended without waiting for it, so that output is lost. Call cudaDeviceSynchronize after the launch.</source>
        <translation>核函数打印了内容，但程序没有等待它就结束了，所以这些输出丢失了。请在启动之后调用 cudaDeviceSynchronize。</translation>
    </message>
    <message>
        <source>The host&apos;s clocks time the interpreter, not a GPU. CUDA events give the modelled times.</source>
        <translation>主机的时钟测到的是解释器的时间，而不是 GPU 的。CUDA 事件给出的是模型推算的时间。</translation>
    </message>
    <message>
        <source>The program ran for more than {limit}, and was stopped in the kernel {kernel}.</source>
        <translation>程序运行超过 {limit}，已在核函数 {kernel} 中被终止。</translation>
    </message>
    <message>
        <source>The program crashed with {signal} on {place}.</source>
        <translation>程序在{place}因 {signal} 而崩溃。</translation>
    </message>
    <message>
        <source>cudaEventElapsedTime on {place} fails, since the GPU has not reached the event. Call cudaEventSynchronize first.</source>
        <translation>{place}的 cudaEventElapsedTime 失败，因为 GPU 尚未到达该事件。请先调用 cudaEventSynchronize。</translation>
    </message>
    <message>
        <source>--{name} takes NAME=NUMBER, or several with commas between them. It cannot be &quot;{text}&quot;.</source>
        <translation>--{name} 的格式为 NAME=NUMBER，多项之间用逗号分隔，不能是“{text}”。</translation>
    </message>
    <message>
        <source>Interpreted on CPU · times modelled</source>
        <translation>在 CPU 上解释执行 · 时间为模型推算</translation>
    </message>
    <message>
        <source>interpreted</source>
        <translation>解释执行</translation>
    </message>
    <message>
        <source>{file} is not source code in UTF-8.</source>
        <translation>{file} 不是 UTF-8 编码的源代码。</translation>
    </message>
    <message>
        <source>This would compile and run {files}, which could do anything that you can. If you trust the author, add --trust.</source>
        <translation>这会编译并运行 {files}，它们可以做你能做的任何事。如果信任作者，请加上 --trust。</translation>
    </message>
    <message>
        <source>The program has no sliders. To make {name} one, end its line with a comment such as // slider 1..32</source>
        <translation>程序没有滑块。要把 {name} 变成滑块，请在该行末尾加上类似这样的注释：// slider 1..32</translation>
    </message>
    <message>
        <source>The program has no slider {name}. It has: {known}.</source>
        <translation>程序没有滑块 {name}。现有的滑块：{known}。</translation>
    </message>
    <message>
        <source>The slider {name} goes from {low} to {high}, not to {value}.</source>
        <translation>滑块 {name} 的范围是 {low} 到 {high}，不能是 {value}。</translation>
    </message>
    <message>
        <source>The slider {name} takes whole numbers, not {value}.</source>
        <translation>滑块 {name} 只接受整数，不能是 {value}。</translation>
    </message>
    <message>
        <source>Write an ordinary CUDA program, with its own `main`, and press Ctrl+R. With no GPU, an interpreter runs its kernels a **warp** (32 threads, or **lanes**) at a time. It counts what each line asks of memory, and checks for mistakes.</source>
        <translation>写一个带有自己的 `main` 的普通 CUDA 程序，然后按 Ctrl+R。没有 GPU 时，解释器每次运行核函数的一个**线程束**（32 个线程，也称**通道**）。它统计每一行对内存的请求，并检查错误。</translation>
    </message>
    <message>
        <source>One instruction of one warp is a **request**. Global memory moves whole **sectors** of 32 bytes, so 32 neighbouring floats cost 4 sectors and 32 scattered ones cost 32. Shared memory has 32 **banks**, each 4 bytes wide. Lanes that need different words of one bank must take turns, and each extra turn is a **bank conflict**. When the lanes of a warp take different branches, some wait for the others: that is **warp divergence**.</source>
        <translation>一个线程束的一条指令就是一次**请求**。全局内存按 32 字节的整**扇区**搬运，所以 32 个相邻的 float 需要 4 个扇区，而 32 个分散的需要 32 个。共享内存有 32 个 **bank**，每个宽 4 字节。需要同一 bank 中不同字的通道必须轮流访问，每多一轮就是一次 **bank 冲突**。线程束的各通道走不同分支时，有些通道要等待其他通道，这就是**线程束分化**。</translation>
    </message>
    <message>
        <source>Beside each line are its sectors and bank conflicts for each request, and its active lanes. Click a line to see which bytes each lane touches.</source>
        <translation>每一行旁边是它每次请求的扇区数和 bank 冲突数，以及活跃通道数。点击某一行可查看每个通道访问哪些字节。</translation>
    </message>
    <message>
        <source>The interpreter&apos;s times are modelled from bytes and operations on an H100. They leave out caches and latency.</source>
        <translation>解释器的时间是根据字节数和运算量按 H100 推算的，不考虑缓存和延迟。</translation>
    </message>
    <message>
        <source>This kernel makes no request of global or shared memory.</source>
        <translation>此核函数没有对全局内存或共享内存发出请求。</translation>
    </message>
    <message>
        <source>Banks, and their words of {memory}</source>
        <translation>各 bank 及其中属于{memory} 的字</translation>
    </message>
    <message>
        <source>This is {warp}.</source>
        <translation>这是 {warp}。</translation>
    </message>
    <message>
        <source>Not run to its end</source>
        <translation>未运行到结束</translation>
    </message>
    <message>
        <source>**Try this:** in the example strided-copy, drag STRIDE from 1 to 8, and watch the sectors fill less and less. Why does a stride of 16 cost no more than 8? Then add `// slider 1..32` after a constant of your own.</source>
        <translation>**试一试：** 在示例 strided-copy 中，把 STRIDE 从 1 拖到 8，观察扇区如何越来越空。为什么步长 16 的代价不比 8 更大？然后在你自己的常量后面加上 `// slider 1..32`。</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>输入一个数</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Presenter&apos;s notes</source>
        <translation>讲者备注</translation>
    </message>
    <message>
        <source>{file} cannot be read as a picture.</source>
        <translation>无法将 {file} 作为图片读取。</translation>
    </message>
    <message>
        <source>This formula is shown as it was typed: {cause}. For a plain dollar sign, write \$.</source>
        <translation>此公式按原文显示：{cause}。若要写普通的美元符号，请写 \$。</translation>
    </message>
    <message>
        <source>{file} must be in the lesson&apos;s folder, or in a folder below it.</source>
        <translation>{file} 必须位于课程所在的文件夹或其子文件夹中。</translation>
    </message>
    <message>
        <source>A lesson fetches nothing. Save the picture in the lesson&apos;s folder, and give its file name.</source>
        <translation>课程不会从网络获取任何内容。请把图片保存到课程所在的文件夹，并写出文件名。</translation>
    </message>
    <message>
        <source>A picture must be a PNG, JPEG, GIF or SVG file.</source>
        <translation>图片必须是 PNG、JPEG、GIF 或 SVG 文件。</translation>
    </message>
    <message>
        <source>A lesson&apos;s pictures may have {limit} in all.</source>
        <translation>一节课程的图片总共不能超过 {limit}。</translation>
    </message>
    <message>
        <source>This step shows no chart of bars.</source>
        <translation>这一步没有显示条形图。</translation>
    </message>
    <message>
        <source>The chart has no bar &quot;{name}&quot;. It has: {known}.</source>
        <translation>图表中没有名为“{name}”的条形。现有：{known}。</translation>
    </message>
    <message>
        <source>That folder has a different {file} already. Choose another folder.</source>
        <translation>该文件夹中已有另一个 {file}。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>The answer to this question is not a number.</source>
        <translation>这个问题的答案不是数。</translation>
    </message>
    <message>
        <source>A table has at most {most} columns.</source>
        <translation>表格最多有 {most} 列。</translation>
    </message>
    <message>
        <source>A question that asks for a number has only that one answer.</source>
        <translation>要求输入数值的问题只能有这一个答案。</translation>
    </message>
    <message>
        <source>After [=] comes a number or a placeholder, and then its unit and tolerance if it has any, as in &quot;2.5 ms ± 10%&quot;.</source>
        <translation>[=] 之后应是一个数或占位符，其后可以写单位和容差，例如“2.5 ms ± 10%”。</translation>
    </message>
    <message>
        <source>A lesson has at most {most} formulas.</source>
        <translation>一节课程最多有 {most} 个公式。</translation>
    </message>
    <message>
        <source>A lesson has at most {most} pictures.</source>
        <translation>一节课程最多有 {most} 张图片。</translation>
    </message>
    <message>
        <source>{file} holds a damaged copy of {name}.</source>
        <translation>{file} 中的 {name} 已损坏。</translation>
    </message>
    <message>
        <source>Marking against the built-in exercise {name}.</source>
        <translation>按内置练习 {name} 评分。</translation>
    </message>
    <message>
        <source>Marking against the exercise in {folder}.</source>
        <translation>按 {folder} 中的练习评分。</translation>
    </message>
    <message>
        <source>It has no solution.cu, and so no hidden cases. Mark with the folder that it was handed out from.</source>
        <translation>其中没有 solution.cu，因此也没有隐藏用例。请用分发前的原文件夹评分。</translation>
    </message>
    <message>
        <source>{why} Nothing was marked. With --no-sandbox, the submissions run with your rights, and can read the solution, change your files and use the network.</source>
        <translation>{why}未进行任何评分。若加上 --no-sandbox，提交的程序将以你的权限运行，可以读取参考答案、修改你的文件并使用网络。</translation>
    </message>
    <message>
        <source>Copied to {folder}.</source>
        <translation>已复制到 {folder}。</translation>
    </message>
    <message>
        <source>{folder} has the exercise without its solution and hidden cases.</source>
        <translation>{folder} 中是不含参考答案和隐藏用例的练习。</translation>
    </message>
    <message>
        <source>Name a command: list, devices, run, record, compare, convert, grade or exercise. See warpscope-cli --help.</source>
        <translation>请指定命令：list、devices、run、record、compare、convert、grade 或 exercise。参见 warpscope-cli --help。</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>{count} more verdicts are in their own sections.</source>
        <translation>另有 {count} 条结论，见各自的小节。</translation>
    </message>
    <message>
        <source>{count} runs:</source>
        <translation>{count} 次运行：</translation>
    </message>
    <message>
        <source>{shown} of the {count} runs have a section, and {left} were left out. The verdict and the warnings cover them all. warpscope report --all-runs leaves none out.</source>
        <translation>{count} 次运行中有 {shown} 次单列小节，其余 {left} 次已略去。结论和警告涵盖全部运行。warpscope report --all-runs 不会略去任何一次。</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>See these warnings:</source>
        <translation>参见以下警告：</translation>
    </message>
    <message>
        <source>The findings that need attention are among the warnings.</source>
        <translation>需要注意的诊断列在警告中。</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>The runs</source>
        <translation>各次运行</translation>
    </message>
    <message>
        <source>{shown} of the {count} runs are listed: those that have a section, the first few that did not end well, and others evenly spaced.</source>
        <translation>{count} 次运行中列出了 {shown} 次：单列小节的、最先几次未正常结束的，以及等间隔选出的其他运行。</translation>
    </message>
    <message>
        <source>the first with its warning</source>
        <translation>首次出现该警告</translation>
    </message>
    <message>
        <source>{metric} ({origin}) goes from {first} at {from} to {last} at {to}.</source>
        <translation>{metric}（{origin}）从 {from} 时的 {first} 变为 {to} 时的 {last}。</translation>
    </message>
    <message>
        <source>the fastest</source>
        <translation>最快的一次</translation>
    </message>
    <message>
        <source>There are {count} runs.</source>
        <translation>共有 {count} 次运行。</translation>
    </message>
    <message>
        <source>the first</source>
        <translation>第一次</translation>
    </message>
    <message>
        <source>the last</source>
        <translation>最后一次</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>No time or speed to compare.</source>
        <translation>没有可比较的时间或速度。</translation>
    </message>
    <message>
        <source>Pairs of runs, the largest difference first</source>
        <translation>成对的运行，差异最大的在前</translation>
    </message>
    <message>
        <source>The first {shown} of {count} pairs.</source>
        <translation>{count} 对中的前 {shown} 对。</translation>
    </message>
    <message>
        <source>The run failed. {why}</source>
        <translation>运行失败。{why}</translation>
    </message>
    <message>
        <source>The run was skipped. {why}</source>
        <translation>运行被跳过。{why}</translation>
    </message>
    <message>
        <source>The run did not finish. {why}</source>
        <translation>运行未完成。{why}</translation>
    </message>
    <message>
        <source>The answer is not verified. {why}</source>
        <translation>结果未通过验证。{why}</translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translation>以及另外 {count} 项</translation>
    </message>
    <message>
        <source>And {count} more of this kind.</source>
        <translation>同类的还有 {count} 项。</translation>
    </message>
    <message>
        <source>The same holds for GPU {gpu}.</source>
        <translation>GPU {gpu} 也是如此。</translation>
    </message>
    <message>
        <source>The same holds for GPUs {gpus}.</source>
        <translation>GPU {gpus} 也是如此。</translation>
    </message>
    <message>
        <source>not finished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>not verified</source>
        <translation>未验证</translation>
    </message>
    <message>
        <source>verified</source>
        <translation>已验证</translation>
    </message>
    <message>
        <source>Run it again with --device all.</source>
        <translation>请加上 --device all 再运行一次。</translation>
    </message>
    <message>
        <source>Run it in the interpreter, with --device cpu.</source>
        <translation>请加上 --device cpu，在解释器中运行。</translation>
    </message>
    <message>
        <source>Report on a folder with the traces of all ranks, to see whether one of them is late.</source>
        <translation>对包含所有 rank 跟踪文件的文件夹生成报告，即可看出是否有某个 rank 落后。</translation>
    </message>
    <message>
        <source>This trace is an example. {sentence}</source>
        <translation>这是一份示例跟踪。{sentence}</translation>
    </message>
    <message>
        <source>Health check of another machine</source>
        <translation>另一台机器的健康检查</translation>
    </message>
    <message>
        <source>{lessons} lessons and {exercises} exercises, in order. None of them needs a GPU.</source>
        <translation>{lessons} 节课程和 {exercises} 道练习，按顺序排列，都不需要 GPU。</translation>
    </message>
    <message>
        <source>You have done {read} of {lessons} lessons and {solved} of {exercises} exercises.</source>
        <translation>你已完成 {lessons} 节课程中的 {read} 节，以及 {exercises} 道练习中的 {solved} 道。</translation>
    </message>
    <message>
        <source>{first} and {last} have no figure in common, so they cannot be ranked. {differing}</source>
        <translation>{first} 和 {last} 没有共同的指标，因此无法排序。{differing}</translation>
    </message>
    <message>
        <source>{name} was skipped, so the runs cannot be ranked.</source>
        <translation>{name} 被跳过，因此这些运行无法排序。</translation>
    </message>
    <message>
        <source>{name} failed, so the runs cannot be ranked.</source>
        <translation>{name} 失败，因此这些运行无法排序。</translation>
    </message>
    <message>
        <source>{name} did not finish, so the runs cannot be ranked.</source>
        <translation>{name} 未完成，因此这些运行无法排序。</translation>
    </message>
    <message>
        <source>The answer of {name} is not verified, so the runs cannot be ranked.</source>
        <translation>{name} 的结果未通过验证，因此这些运行无法排序。</translation>
    </message>
    <message>
        <source>{one} against {other} ({metric})</source>
        <translation>{one} 对 {other}（{metric}）</translation>
    </message>
    <message>
        <source>{one} ({metric}) against {other} ({other_metric})</source>
        <translation>{one}（{metric}）对 {other}（{other_metric}）</translation>
    </message>
    <message>
        <source>These figures are {origin}, not measured.</source>
        <translation>这些数字是{origin}的，并非实测。</translation>
    </message>
    <message>
        <source>The noise is unknown.</source>
        <translation>噪声大小未知。</translation>
    </message>
    <message>
        <source>So small a difference may be drift between the runs.</source>
        <translation>这么小的差异可能只是两次运行之间的漂移。</translation>
    </message>
    <message>
        <source>Caveats: {names}.</source>
        <translation>注意事项：{names}。</translation>
    </message>
    <message>
        <source>{first} and {last} are within the noise of each other: {figures}.</source>
        <translation>{first} 和 {last} 的差异在噪声范围内：{figures}。</translation>
    </message>
    <message>
        <source>{first} and {last} are equally fast: {figures}.</source>
        <translation>{first} 和 {last} 一样快：{figures}。</translation>
    </message>
    <message>
        <source>{fast} is {share} faster than {slow}: {figures}.</source>
        <translation>{fast} 比 {slow} 快 {share}：{figures}。</translation>
    </message>
    <message>
        <source>{fast} is {factor} as fast as {slow}: {figures}.</source>
        <translation>{fast} 的速度是 {slow} 的 {factor}：{figures}。</translation>
    </message>
    <message>
        <source>{first} and {last} are within the noise, or within {drift}, in all {count} main figures.</source>
        <translation>在全部 {count} 项主要指标上，{first} 和 {last} 的差异都在噪声范围内或不超过 {drift}。</translation>
    </message>
    <message>
        <source>{largest} It leads in {ahead} of {count} main figures, and trails in none.</source>
        <translation>{largest}它在 {count} 项主要指标中领先 {ahead} 项，且没有落后的指标。</translation>
    </message>
    <message>
        <source>All {count} runs are within the noise of the fastest: {figures}.</source>
        <translation>全部 {count} 次运行与最快一次的差异都在噪声范围内：{figures}。</translation>
    </message>
    <message>
        <source>Of {count} runs, {fast} is the fastest. It is {factor} as fast as the slowest, {slow}: {figures}.</source>
        <translation>在 {count} 次运行中，{fast} 最快，速度是最慢的 {slow} 的 {factor}：{figures}。</translation>
    </message>
    <message>
        <source>{first} and {last} differ in {names}, and their output does not show that they did the same work, so they cannot be ranked.</source>
        <translation>{first} 和 {last} 的 {names} 不同，且从输出看不出它们做了同样的工作，因此无法排序。</translation>
    </message>
    <message>
        <source>{first} and {last} did different work, so they cannot be ranked: they differ in {names}.</source>
        <translation>{first} 和 {last} 做的工作不同，因此无法排序：它们的 {names} 不同。</translation>
    </message>
    <message>
        <source>The time of {first} is {one} and that of {last} is {other}, so they cannot be ranked.</source>
        <translation>{first} 的时间是{one}的，{last} 的时间是{other}的，因此无法排序。</translation>
    </message>
    <message>
        <source>{first} and {last} ran on different sets of GPUs, so only single GPUs and pairs can be ranked.</source>
        <translation>{first} 和 {last} 使用的 GPU 不同，因此只能对单个 GPU 和 GPU 对排序。</translation>
    </message>
    <message>
        <source>Another tool&apos;s settings are not known, so the work may differ.</source>
        <translation>其他工具的设置未知，因此所做的工作可能不同。</translation>
    </message>
    <message>
        <source>These runs did different work, so they cannot be ranked: they differ in {names}.</source>
        <translation>这些运行做的工作不同，因此无法排序：它们的 {names} 不同。</translation>
    </message>
    <message>
        <source>The two are within 3%, which may be noise.</source>
        <translation>两者相差不到 3%，可能只是噪声。</translation>
    </message>
    <message>
        <source>Overall, {fast} is {factor} as fast.</source>
        <translation>总体而言，{fast} 的速度是另一方的 {factor}。</translation>
    </message>
    <message>
        <source>Only a GPU can tell which multiprocessor runs a block, so the colours show blocks. To see multiprocessors, choose a GPU or the recordings.</source>
        <translation>只有 GPU 才知道线程块在哪个多处理器上运行，因此这里的颜色表示线程块。要查看多处理器，请选择 GPU 或录制结果。</translation>
    </message>
    <message>
        <source>One block of {each} threads covers {elements} elements, with {spare} threads to spare.</source>
        <translation>一个含 {each} 个线程的线程块覆盖 {elements} 个元素，多出 {spare} 个线程。</translation>
    </message>
    <message>
        <source>{blocks} blocks of {each} threads cover {elements} elements, with {spare} threads to spare.</source>
        <translation>{blocks} 个线程块，每块 {each} 个线程，覆盖 {elements} 个元素，多出 {spare} 个线程。</translation>
    </message>
    <message>
        <source>index = blockIdx.x × blockDim.x + threadIdx.x = {bx} × {X} + {tx} = {index}. It is lane {lane} of warp {warp}.</source>
        <translation>index = blockIdx.x × blockDim.x + threadIdx.x = {bx} × {X} + {tx} = {index}。它是线程束 {warp} 的通道 {lane}。</translation>
    </message>
    <message>
        <source>x = blockIdx.x × blockDim.x + threadIdx.x = {bx} × {X} + {tx} = {x}, and y = {by} × {Y} + {ty} = {y}, so index = y × width + x = {y} × {width} + {x} = {index}. It is lane {lane} of warp {warp}.</source>
        <translation>x = blockIdx.x × blockDim.x + threadIdx.x = {bx} × {X} + {tx} = {x}，y = {by} × {Y} + {ty} = {y}，所以 index = y × width + x = {y} × {width} + {x} = {index}。它是线程束 {warp} 的通道 {lane}。</translation>
    </message>
    <message>
        <source>x = blockIdx.x × blockDim.x + threadIdx.x = {bx} × {X} + {tx} = {x}, y = {by} × {Y} + {ty} = {y} and z = {bz} × {Z} + {tz} = {z}, so index = ({z} × {height} + {y}) × {width} + {x} = {index}. It is lane {lane} of warp {warp}.</source>
        <translation>x = blockIdx.x × blockDim.x + threadIdx.x = {bx} × {X} + {tx} = {x}，y = {by} × {Y} + {ty} = {y}，z = {bz} × {Z} + {tz} = {z}，所以 index = ({z} × {height} + {y}) × {width} + {x} = {index}。它是线程束 {warp} 的通道 {lane}。</translation>
    </message>
    <message>
        <source>x = {bx} × {X} + {tx} = {x}, y = {by} × {Y} + {ty} = {y} and z = {bz} × {Z} + {tz} = {z} lie outside the data, so the guard stops it from writing.</source>
        <translation>x = {bx} × {X} + {tx} = {x}，y = {by} × {Y} + {ty} = {y}，z = {bz} × {Z} + {tz} = {z}，位于数据之外，因此边界检查阻止了它写入。</translation>
    </message>
    <message>
        <source>{what} of the threads where the data ends (the grid is too large to draw)</source>
        <translation>数据末尾处各线程的{what}（网格太大，无法全部画出）</translation>
    </message>
    <message>
        <source>{what} of every thread</source>
        <translation>每个线程的{what}</translation>
    </message>
    <message>
        <source>Warps</source>
        <translation>线程束</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>Against block size</source>
        <translation>随线程块大小的变化</translation>
    </message>
    <message>
        <source>Threads per block</source>
        <translation>每块线程数</translation>
    </message>
    <message>
        <source>Against registers</source>
        <translation>随寄存器数的变化</translation>
    </message>
    <message>
        <source>Registers per thread</source>
        <translation>每线程寄存器数</translation>
    </message>
    <message>
        <source>Shared memory per block</source>
        <translation>每块共享内存</translation>
    </message>
    <message>
        <source>Against shared memory</source>
        <translation>随共享内存的变化</translation>
    </message>
    <message>
        <source>more needs an opt-in</source>
        <translation>再多需显式启用</translation>
    </message>
    <message>
        <source>the limit</source>
        <translation>限制因素</translation>
    </message>
    <message>
        <source>room to spare</source>
        <translation>尚有余量</translation>
    </message>
    <message>
        <source>Blocks that each resource allows</source>
        <translation>各项资源允许的线程块数</translation>
    </message>
    <message>
        <source>Blocks per multiprocessor</source>
        <translation>每个多处理器的线程块数</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>算式</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>无限制</translation>
    </message>
    <message>
        <source>How the limits are calculated</source>
        <translation>各项限制的算法</translation>
    </message>
    <message>
        <source>A block takes whole warps. A warp takes registers in units of {registers}, all from one quarter of the multiprocessor. A block takes shared memory in units of {shared}. Every division rounds down.</source>
        <translation>线程块按整个线程束分配。线程束以 {registers} 个为单位分配寄存器，且全部来自多处理器的同一个四分之一分区。线程块以 {shared} 为单位分配共享内存。所有除法都向下取整。</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>Most warps</source>
        <translation>线程束上限</translation>
    </message>
    <message>
        <source>Most blocks</source>
        <translation>线程块上限</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>Blocks that fit</source>
        <translation>可容纳的线程块数</translation>
    </message>
    <message>
        <source>The same blocks on a multiprocessor of each architecture</source>
        <translation>同样的线程块在各架构的多处理器上</translation>
    </message>
    <message>
        <source>Architectures</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>Resident blocks</source>
        <translation>驻留线程块</translation>
    </message>
    <message>
        <source>Resident warps</source>
        <translation>驻留线程束</translation>
    </message>
    <message>
        <source>Fullest block size</source>
        <translation>占用率最高的线程块大小</translation>
    </message>
    <message>
        <source>Blocks that the warps allow</source>
        <translation>线程束数允许的线程块数</translation>
    </message>
    <message>
        <source>Blocks that the registers allow</source>
        <translation>寄存器允许的线程块数</translation>
    </message>
    <message>
        <source>Blocks that the shared memory allows</source>
        <translation>共享内存允许的线程块数</translation>
    </message>
    <message>
        <source>A block&apos;s last warp uses only {used} of its 32 lanes, and counts as whole.</source>
        <translation>线程块的最后一个线程束只用了 32 个通道中的 {used} 个，仍按整个线程束计算。</translation>
    </message>
    <message>
        <source>Shared memory past 48 KiB must be dynamic, and allowed by cudaFuncSetAttribute.</source>
        <translation>超过 48 KiB 的共享内存必须是动态的，并且要用 cudaFuncSetAttribute 启用。</translation>
    </message>
    <message>
        <source>Occupancy calculator</source>
        <translation>占用率计算器</translation>
    </message>
    <message>
        <source>How many blocks of a kernel fit on a multiprocessor, and what limits them. It needs no GPU.</source>
        <translation>一个多处理器能容纳核函数的多少个线程块，以及受什么限制。不需要 GPU。</translation>
    </message>
    <message>
        <source>The GPU&apos;s compute capability, as nvcc&apos;s -arch names it.</source>
        <translation>GPU 的计算能力，写法同 nvcc 的 -arch。</translation>
    </message>
    <message>
        <source>The product of the block&apos;s three sizes.</source>
        <translation>线程块三个维度大小的乘积。</translation>
    </message>
    <message>
        <source>What nvcc --resource-usage prints for the kernel.</source>
        <translation>即 nvcc --resource-usage 为该核函数打印的值。</translation>
    </message>
    <message>
        <source>Bytes for each block, static and dynamic together.</source>
        <translation>每个线程块的字节数，静态与动态之和。</translation>
    </message>
    <message>
        <source>Another block would take it past {most} warps, so the block size is the limit.</source>
        <translation>再加一个线程块就会超过 {most} 个线程束，因此限制因素是线程块大小。</translation>
    </message>
    <message>
        <source>Registers are the limit: another block would fit with {registers} per thread.</source>
        <translation>限制因素是寄存器：每个线程用 {registers} 个时，可以再容纳一个线程块。</translation>
    </message>
    <message>
        <source>Shared memory is the limit: another block would fit with {shared} per block.</source>
        <translation>限制因素是共享内存：每个线程块用 {shared} 时，可以再容纳一个线程块。</translation>
    </message>
    <message>
        <source>Registers and shared memory are both limits: another block would fit with {registers} per thread and {shared} per block.</source>
        <translation>寄存器和共享内存都是限制因素：每个线程用 {registers} 个寄存器且每个线程块用 {shared} 时，可以再容纳一个线程块。</translation>
    </message>
    <message>
        <source>A block has at most {most} threads</source>
        <translation>一个线程块最多有 {most} 个线程</translation>
    </message>
    <message>
        <source>{all} warps ÷ {each} per block</source>
        <translation>{all} 个线程束 ÷ 每块 {each} 个</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>4 × ⌊{quarter} ÷ {registers} per warp⌋ = {warps} warps, ÷ {each} per block</source>
        <translation>4 × ⌊{quarter} ÷ 每线程束 {registers}⌋ = {warps} 个线程束，÷ 每块 {each} 个</translation>
    </message>
    <message>
        <source>A block takes none</source>
        <translation>线程块不占用</translation>
    </message>
    <message>
        <source>{all} ÷ {each} per block, of which CUDA reserves {reserved}</source>
        <translation>{all} ÷ 每块 {each}，其中 CUDA 保留 {reserved}</translation>
    </message>
    <message>
        <source>Block limit</source>
        <translation>线程块数上限</translation>
    </message>
    <message>
        <source>Fixed by the architecture</source>
        <translation>由架构决定</translation>
    </message>
    <message>
        <source>With {registers} registers per thread, a block can have at most {threads} threads. Use smaller blocks, or limit the kernel to {enough} registers with __launch_bounds__.</source>
        <translation>每个线程用 {registers} 个寄存器时，一个线程块最多有 {threads} 个线程。请改用更小的线程块，或用 __launch_bounds__ 把核函数限制在 {enough} 个寄存器以内。</translation>
    </message>
    <message>
        <source>On {arch} a block can have at most {most} of shared memory, and this one asks for {bytes}.</source>
        <translation>在 {arch} 上，一个线程块最多使用 {most} 共享内存，而这个线程块要求 {bytes}。</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Checks the source against one of our exercises, always with Clang and the interpreter. With no source, it checks the exercise&apos;s start.</source>
        <translation>按我们的某道练习检查源代码，始终使用 Clang 和解释器。未给出源代码时，检查练习的起始代码。</translation>
    </message>
    <message>
        <source>Exercise folder</source>
        <translation>练习文件夹</translation>
    </message>
    <message>
        <source>Checks the source against the exercise in this folder.</source>
        <translation>按此文件夹中的练习检查源代码。</translation>
    </message>
    <message>
        <source>--exercise-folder needs a --source to check.</source>
        <translation>--exercise-folder 需要用 --source 指定要检查的文件。</translation>
    </message>
    <message>
        <source>Sectors of atomics</source>
        <translation>原子操作的扇区</translation>
    </message>
    <message>
        <source>What the warps ask of global memory. A GPU&apos;s caches serve some of it.</source>
        <translation>线程束向全局内存请求的数据量。其中一部分由 GPU 的缓存提供。</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令数</translation>
    </message>
    <message>
        <source>Each counts once for a whole warp. They are of PTX, not of machine code.</source>
        <translation>整个线程束执行一条只计一次。计的是 PTX 指令，不是机器码。</translation>
    </message>
    <message>
        <source>Floating-point operations</source>
        <translation>浮点运算次数</translation>
    </message>
    <message>
        <source>Of all lanes. A fused multiply-add counts as two.</source>
        <translation>所有通道之和。一次融合乘加计为两次。</translation>
    </message>
    <message>
        <source>This very program, built by nvcc. One launch, with no warm-up.</source>
        <translation>正是这个程序，由 nvcc 构建。启动一次，没有预热。</translation>
    </message>
    <message>
        <source>This very program, built by nvcc. The median of {count} launches.</source>
        <translation>正是这个程序，由 nvcc 构建。取 {count} 次启动的中位数。</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排比较</translation>
    </message>
    <message>
        <source>Making the cases</source>
        <translation>正在生成用例</translation>
    </message>
    <message>
        <source>Every answer is right and within the task&apos;s limits. The figures and pictures are of the case {sizes}.</source>
        <translation>所有答案都正确，且满足题目的限制。数字和图来自用例 {sizes}。</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>未测试</translation>
    </message>
    <message>
        <source>Right, but misses a limit</source>
        <translation>正确，但未满足某项限制</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>你的</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>题目要求</translation>
    </message>
    <message>
        <source>at most {limit}</source>
        <translation>至多 {limit}</translation>
    </message>
    <message>
        <source>at least {limit}</source>
        <translation>至少 {limit}</translation>
    </message>
    <message>
        <source>Limits for {sizes}</source>
        <translation>{sizes} 的限制</translation>
    </message>
    <message>
        <source>Cases passed</source>
        <translation>通过的用例</translation>
    </message>
    <message>
        <source>{passed} of {count}</source>
        <translation>{passed} / {count}</translation>
    </message>
    <message>
        <source>Open its page, and run it again.</source>
        <translation>请打开它的页面，再运行一次。</translation>
    </message>
    <message>
        <source>Health check</source>
        <translation>健康检查</translation>
    </message>
    <message>
        <source>No fault was found, but not everything could be checked.</source>
        <translation>未发现故障，但有些项目无法检查。</translation>
    </message>
    <message>
        <source>No fault was found.</source>
        <translation>未发现故障。</translation>
    </message>
    <message>
        <source>check.cpp cannot make the case {case}. {why}</source>
        <translation>check.cpp 无法生成用例 {case}。{why}</translation>
    </message>
    <message>
        <source>A name is not one word, or a limit has no known measure or no number.</source>
        <translation>某个名称不是单个单词，或某项限制没有已知的度量或没有数值。</translation>
    </message>
    <message>
        <source>It has no output.</source>
        <translation>它没有输出。</translation>
    </message>
    <message>
        <source>check.cpp gives solve other arguments for {case} than for the first case.</source>
        <translation>check.cpp 在用例 {case} 中传给 solve 的参数与第一个用例不同。</translation>
    </message>
    <message>
        <source>The kernels read {value} sectors, the most on {place}.</source>
        <translation>核函数读取了 {value} 个扇区，{place}最多。</translation>
    </message>
    <message>
        <source>Have neighbouring lanes read neighbouring addresses, and read from global memory only what is needed, once.</source>
        <translation>让相邻的通道读取相邻的地址，并且只从全局内存读取需要的数据，每个只读一次。</translation>
    </message>
    <message>
        <source>The kernels write {value} sectors, the most on {place}.</source>
        <translation>核函数写入了 {value} 个扇区，{place}最多。</translation>
    </message>
    <message>
        <source>Have neighbouring lanes write neighbouring addresses.</source>
        <translation>让相邻的通道写入相邻的地址。</translation>
    </message>
    <message>
        <source>The kernels have {value} bank conflicts, the most on {place}.</source>
        <translation>核函数有 {value} 次 Bank 冲突，{place}最多。</translation>
    </message>
    <message>
        <source>Global atomics</source>
        <translation>全局原子操作</translation>
    </message>
    <message>
        <source>The kernels make {value} atomic operations on global memory, the most on {place}.</source>
        <translation>核函数对全局内存做了 {value} 次原子操作，{place}最多。</translation>
    </message>
    <message>
        <source>Combine the results within each block first.</source>
        <translation>先在每个线程块内合并结果。</translation>
    </message>
    <message>
        <source>Shared atomics</source>
        <translation>共享内存原子操作</translation>
    </message>
    <message>
        <source>The kernels make {value} atomic operations on shared memory, the most on {place}.</source>
        <translation>核函数对共享内存做了 {value} 次原子操作，{place}最多。</translation>
    </message>
    <message>
        <source>Combine the results in a tree, or with warp shuffles.</source>
        <translation>用树形归约或线程束洗牌来合并结果。</translation>
    </message>
    <message>
        <source>The warps run {value} instructions, the most on {place}.</source>
        <translation>线程束执行了 {value} 条指令，{place}最多。</translation>
    </message>
    <message>
        <source>Compute only what is needed, and keep every lane busy.</source>
        <translation>只计算需要的部分，并让每个通道都有事可做。</translation>
    </message>
    <message>
        <source>Longest warp</source>
        <translation>最长的线程束</translation>
    </message>
    <message>
        <source>Spread the work over more threads, so that each has less to do.</source>
        <translation>把工作分给更多的线程，让每个线程少做一些。</translation>
    </message>
    <message>
        <source>The number of launches is {value}.</source>
        <translation>启动次数为 {value}。</translation>
    </message>
    <message>
        <source>Change how the work is divided among launches.</source>
        <translation>请改变工作在各次启动之间的划分。</translation>
    </message>
    <message>
        <source>The kernel on {place} has an occupancy of {value}.</source>
        <translation>{place}的核函数占用率为 {value}。</translation>
    </message>
    <message>
        <source>Choose a block size with which more threads fit on a multiprocessor.</source>
        <translation>选择能让多处理器容纳更多线程的线程块大小。</translation>
    </message>
    <message>
        <source>Shared bytes</source>
        <translation>共享内存字节数</translation>
    </message>
    <message>
        <source>The kernel on {place} has {value} bytes of shared memory for each block.</source>
        <translation>{place}的核函数每个线程块使用 {value} 字节共享内存。</translation>
    </message>
    <message>
        <source>Bytes copied</source>
        <translation>复制的字节数</translation>
    </message>
    <message>
        <source>The copies move {value} bytes.</source>
        <translation>复制共传输了 {value} 字节。</translation>
    </message>
    <message>
        <source>Make the copies that the task asks for, and no others.</source>
        <translation>只做题目要求的复制。</translation>
    </message>
    <message>
        <source>By the model, operations overlap for {value} of the GPU&apos;s busy time.</source>
        <translation>按模型推算，GPU 忙碌时间中有 {value} 存在操作重叠。</translation>
    </message>
    <message>
        <source>Cut the work into chunks, and issue each in a stream of its own with cudaMemcpyAsync.</source>
        <translation>把工作切成若干块，用 cudaMemcpyAsync 把每一块发到各自的流中。</translation>
    </message>
    <message>
        <source>{file} has the case &quot;{case}&quot;. Write cases as rows=70, columns=45; rows=1, columns=1.</source>
        <translation>{file} 中有用例“{case}”。用例应写成 rows=70, columns=45; rows=1, columns=1。</translation>
    </message>
    <message>
        <source>{file} has more than {limit} cases.</source>
        <translation>{file} 的用例超过了 {limit} 个。</translation>
    </message>
    <message>
        <source>exercise.md has the setting &quot;{line}&quot;. There are lesson: and cases:.</source>
        <translation>exercise.md 中有设置“{line}”。可用的设置是 lesson: 和 cases:。</translation>
    </message>
    <message>
        <source>exercise.md lists no cases. Begin it with a line such as cases: n=1000; n=1, between two lines of three dashes.</source>
        <translation>exercise.md 没有列出用例。请在开头的两行“---”之间写一行，例如 cases: n=1000; n=1。</translation>
    </message>
    <message>
        <source>{folder} already exists. Name a new or an empty folder.</source>
        <translation>{folder} 已存在。请指定新文件夹或空文件夹。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is neither a folder with an exercise.md nor one of: {names}.</source>
        <translation>“{name}”既不是含有 exercise.md 的文件夹，也不是以下之一：{names}。</translation>
    </message>
    <message>
        <source>It could not be marked, since the interpreter ended with {signal}.</source>
        <translation>解释器因 {signal} 而终止，无法评分。</translation>
    </message>
    <message>
        <source>The exercise&apos;s own solution.cu does not pass. {why}</source>
        <translation>练习自带的 solution.cu 未通过。{why}</translation>
    </message>
    <message>
        <source>The exercise&apos;s start.cu cannot run. {why}</source>
        <translation>练习的 start.cu 无法运行。{why}</translation>
    </message>
    <message>
        <source>The exercise&apos;s start.cu already passes, so there is nothing to solve.</source>
        <translation>练习的 start.cu 已经能通过，没有需要解决的问题。</translation>
    </message>
    <message>
        <source>It does not compile, on {place}: {message}</source>
        <translation>在{place}编译失败：{message}</translation>
    </message>
    <message>
        <source>It does not compile: {message}</source>
        <translation>编译失败：{message}</translation>
    </message>
    <message>
        <source>Cannot read the folder {folder}: {cause}.</source>
        <translation>无法读取文件夹 {folder}：{cause}。</translation>
    </message>
    <message>
        <source>There is no file or folder {path}.</source>
        <translation>没有文件或文件夹 {path}。</translation>
    </message>
    <message>
        <source>{path} holds no .cu file.</source>
        <translation>{path} 中没有 .cu 文件。</translation>
    </message>
    <message>
        <source>The folder holds no .cu file.</source>
        <translation>文件夹中没有 .cu 文件。</translation>
    </message>
    <message>
        <source>It is a link or a device, and not a plain file.</source>
        <translation>它是链接或设备，不是普通文件。</translation>
    </message>
    <message>
        <source>It is not source code.</source>
        <translation>它不是源代码。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>它是空的。</translation>
    </message>
    <message>
        <source>Do the work in a kernel. The host&apos;s code only launches and copies.</source>
        <translation>请在核函数中完成计算。主机代码只负责启动和复制。</translation>
    </message>
    <message>
        <source>The launch on {place} fails. {why}</source>
        <translation>{place}的启动失败。{why}</translation>
    </message>
    <message>
        <source>Correct that, and check again.</source>
        <translation>改正后再检查一次。</translation>
    </message>
    <message>
        <source>Look for a loop that never ends.</source>
        <translation>看看是否有永不结束的循环。</translation>
    </message>
    <message>
        <source>The program exited with status {status} before solve had returned.</source>
        <translation>solve 尚未返回，程序就以状态 {status} 退出了。</translation>
    </message>
    <message>
        <source>Return from solve, and do not call exit.</source>
        <translation>请从 solve 返回，不要调用 exit。</translation>
    </message>
    <message>
        <source>solve launched no kernel.</source>
        <translation>solve 没有启动任何核函数。</translation>
    </message>
    <message>
        <source>The answer is read from the arrays, and not from what the program prints.</source>
        <translation>答案是从数组中读取的，而不是从程序打印的内容中读取。</translation>
    </message>
    <message>
        <source>Launch a kernel that writes the answer.</source>
        <translation>请启动一个写入答案的核函数。</translation>
    </message>
    <message>
        <source>{element} (row {row}, column {column})</source>
        <translation>{element}（第 {row} 行，第 {column} 列）</translation>
    </message>
    <message>
        <source>{element} was never written, and should be {expected}.</source>
        <translation>{element} 从未被写入，应为 {expected}。</translation>
    </message>
    <message>
        <source>{element} is still {got}, and should be {expected}.</source>
        <translation>{element} 仍是 {got}，应为 {expected}。</translation>
    </message>
    <message>
        <source>{element} is {got}, and should be {expected}.</source>
        <translation>{element} 是 {got}，应为 {expected}。</translation>
    </message>
    <message>
        <source>Work out which thread should write it, and whether that thread is launched.</source>
        <translation>想一想应由哪个线程写入它，以及该线程是否被启动。</translation>
    </message>
    <message>
        <source>Work out what the thread that writes it computes. A kernel may call printf.</source>
        <translation>想一想写入它的线程算出了什么。核函数中可以调用 printf。</translation>
    </message>
    <message>
        <source>{fact} The task allows at most {limit}.</source>
        <translation>{fact}题目允许至多 {limit}。</translation>
    </message>
    <message>
        <source>{fact} The task needs at least {limit}.</source>
        <translation>{fact}题目要求至少 {limit}。</translation>
    </message>
    <message>
        <source>The answer is right, but the task asks for more than that.</source>
        <translation>答案正确，但题目还有其他要求。</translation>
    </message>
    <message>
        <source>Passed: {count} of {count} cases.</source>
        <translation>已通过：{count} 个用例中的 {count} 个。</translation>
    </message>
    <message>
        <source>Case {number} of {count} ({sizes}) fails. {why}</source>
        <translation>第 {number} 个用例（共 {count} 个，{sizes}）未通过。{why}</translation>
    </message>
    <message>
        <source>The host&apos;s code computed for more than {limit}, and was stopped.</source>
        <translation>主机代码的计算时间超过了 {limit}，已被停止。</translation>
    </message>
    <message>
        <source>The sandbox needs bwrap. Install the package bubblewrap.</source>
        <translation>沙箱需要 bwrap。请安装 bubblewrap 软件包。</translation>
    </message>
    <message>
        <source>The sandbox cannot start here: &quot;{cause}&quot;.</source>
        <translation>沙箱无法在这里启动：“{cause}”。</translation>
    </message>
    <message>
        <source>The host touches an array of the exercise on {place}.</source>
        <translation>主机在{place}访问了练习的数组。</translation>
    </message>
    <message>
        <source>It touches {where}, which Check keeps from the host&apos;s code.</source>
        <translation>它访问了{where}，而检查时主机代码不得访问它。</translation>
    </message>
    <message>
        <source>There is no room for the array {name}.</source>
        <translation>放不下数组 {name}。</translation>
    </message>
    <message>
        <source>The program takes pinned or managed memory of its own, through which the host could do the GPU&apos;s work. Use cudaMalloc.</source>
        <translation>程序自行分配了锁页内存或托管内存，主机可以借此代替 GPU 计算。请使用 cudaMalloc。</translation>
    </message>
    <message>
        <source>The host reads the data on {place}, and then goes on with {call}. All the work must be done by kernels, so a download may only come last.</source>
        <translation>主机在{place}读取数据后，又调用了 {call}。所有计算都必须由核函数完成，因此下载只能是最后一步。</translation>
    </message>
    <message>
        <source>The kernels had not ended after {limit} instructions, and {kernel} was stopped. It spent the most on {place}.</source>
        <translation>执行 {limit} 条指令后核函数仍未结束，{kernel} 已被停止。它在{place}执行得最多。</translation>
    </message>
    <message>
        <source>Interpreted on CPU · times modelled or recorded</source>
        <translation>在 CPU 上解释执行 · 时间为模型推算或录制</translation>
    </message>
    <message>
        <source>With no GPU, the map is calculated from the shape. Multiprocessors, `printf` and the timings need a GPU or the recordings, which are in the device menu.</source>
        <translation>没有 GPU 时，这张图根据形状计算得出。多处理器、`printf` 和计时需要 GPU 或录制结果，可在设备菜单中选择。</translation>
    </message>
    <message>
        <source>A **multiprocessor** (SM) keeps many warps resident, and runs one while others wait for memory. **Occupancy** is the number of resident warps, as a share of the most that it can hold.</source>
        <translation>**多处理器**（SM）让许多线程束驻留，在一些线程束等待内存时运行另一些。**占用率**是驻留的线程束数占其最大容量的比例。</translation>
    </message>
    <message>
        <source>Blocks are resident whole, and each takes warps, registers and shared memory. The resource that runs out first sets the limit. `nvcc --resource-usage` prints a kernel&apos;s registers and static shared memory.</source>
        <translation>线程块整块驻留，每块都占用线程束、寄存器和共享内存。最先用完的资源决定上限。`nvcc --resource-usage` 会打印核函数的寄存器数和静态共享内存。</translation>
    </message>
    <message>
        <source>This is **theoretical occupancy**, which the CUDA runtime&apos;s occupancy calls also give. A grid of few blocks achieves less. More is not always faster: a kernel needs only enough warps to hide its waits, and registers that it gives up may spill to memory.</source>
        <translation>这是**理论占用率**，CUDA 运行时的占用率函数给出的也是它。线程块很少的网格达不到这个值。占用率并非越高越快：核函数只需要足够的线程束来隐藏等待，而省下的寄存器可能溢出到内存。</translation>
    </message>
    <message>
        <source>**Try this:** drag the marker on the registers&apos; curve from 32 to 33. Then set 1,024 threads and 65 registers.</source>
        <translation>**试一试：** 把寄存器曲线上的标记从 32 拖到 33。然后设为 1,024 个线程和 65 个寄存器。</translation>
    </message>
    <message>
        <source>A **what-if** is a change that you might make. Choose one with the switches. Warpscope replays the trace with that change, by CUDA&apos;s rules of order, and draws the prediction under the real timeline. A trace does not record which data each kernel uses, so check that a change is safe before you make it.</source>
        <translation>**假设分析**针对的是你可能做出的某项改动。用开关选择一项。Warpscope 会按 CUDA 的顺序规则，带着这项改动重放跟踪，并把预测画在真实时间线的下方。跟踪不记录每个核函数使用了哪些数据，因此在改动之前，请先确认它是安全的。</translation>
    </message>
    <message>
        <source>Not labelled: {names}</source>
        <translation>未标注：{names}</translation>
    </message>
    <message>
        <source>Lines {first} to {last} of {count}.</source>
        <translation>第 {first} 至 {last} 行，共 {count} 行。</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>工作量</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>{device}: {time}</source>
        <translation>{device}：{time}</translation>
    </message>
    <message>
        <source>The exercise does not compile, on {place}: {message}</source>
        <translation>练习在{place}编译失败：{message}</translation>
    </message>
    <message>
        <source>The host reads here. Downloads done: {done} of {count}</source>
        <translation>主机在此读取。已完成的下载：{done} / {count}</translation>
    </message>
    <message>
        <source>Not marked: {file}</source>
        <translation>未评分：{file}</translation>
    </message>
    <message>
        <source>{passed} of {count} passed.</source>
        <translation>{count} 份中有 {passed} 份通过。</translation>
    </message>
    <message>
        <source>Reading the recording, which has {size}…</source>
        <translation>正在读取录制数据，共 {size}…</translation>
    </message>
    <message>
        <source>Analysing {count} operations…</source>
        <translation>正在分析 {count} 个操作…</translation>
    </message>
    <message>
        <source>Saving the result…</source>
        <translation>正在保存结果…</translation>
    </message>
    <message>
        <source>Of {count} pairs of runs, {last} is faster in {gains} and {first} in {losses}.</source>
        <translation>在 {count} 对运行中，{last} 较快的有 {gains} 对，{first} 较快的有 {losses} 对。</translation>
    </message>
    <message>
        <source>In {tied} they are within the noise.</source>
        <translation>有 {tied} 对的差异在噪声范围内。</translation>
    </message>
    <message>
        <source>In {rest} the figures are mixed, or cannot be ranked.</source>
        <translation>有 {rest} 对互有快慢，或无法排序。</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>The rest is too long to present. A handout has all of it.</source>
        <translation>其余内容太长，无法演示。讲义中有完整内容。</translation>
    </message>
    <message>
        <source>GPU {gpu} is slow beside the others: {value}, which is {share} of the usual speed ({metric}).</source>
        <translation>GPU {gpu} 比其他 GPU 慢：{value}，为通常速度的 {share}（{metric}）。</translation>
    </message>
    <message>
        <source>It is slow beside the others: {value}, which is {share} of the usual speed ({metric}).</source>
        <translation>它比其他机器慢：{value}，为通常速度的 {share}（{metric}）。</translation>
    </message>
    <message>
        <source>The usual value for that model in these results is {usual}.</source>
        <translation>在这些结果中，该型号的通常值为 {usual}。</translation>
    </message>
    <message>
        <source>Run it again while that machine is idle, and read the findings on its own page.</source>
        <translation>请在那台机器空闲时再运行一次，并查看它自己页面上的诊断。</translation>
    </message>
    <message>
        <source>It has only {own} GPUs, where the others have {usual}.</source>
        <translation>它只有 {own} 个 GPU，而其他机器有 {usual} 个。</translation>
    </message>
    <message>
        <source>A GPU that has fallen off the bus is not listed at all.</source>
        <translation>从总线上掉线的 GPU 根本不会被列出。</translation>
    </message>
    <message>
        <source>Look at nvidia-smi and CUDA_VISIBLE_DEVICES there, and for Xid errors in the kernel log.</source>
        <translation>请在那台机器上查看 nvidia-smi 和 CUDA_VISIBLE_DEVICES，并在内核日志中查找 Xid 错误。</translation>
    </message>
    <message>
        <source>{list} and {count} more</source>
        <translation>{list} 及另外 {count} 个</translation>
    </message>
    <message>
        <source>All {count} results share a problem. {finding}</source>
        <translation>全部 {count} 份结果有同一个问题。{finding}</translation>
    </message>
    <message>
        <source>Of these {count} results, {name} is the odd one. {finding}</source>
        <translation>在这 {count} 份结果中，{name} 与众不同。{finding}</translation>
    </message>
    <message>
        <source>{odd} of these {count} results have problems. The worst is in {finding}</source>
        <translation>这 {count} 份结果中有 {odd} 份存在问题。最严重的来自 {finding}</translation>
    </message>
    <message>
        <source>These {count} results have no speed in common to compare.</source>
        <translation>这 {count} 份结果没有可供比较的共同速度。</translation>
    </message>
    <message>
        <source>These {count} results come from different models, so none is judged.</source>
        <translation>这 {count} 份结果来自不同型号，因此都不作判定。</translation>
    </message>
    <message>
        <source>Only {compared} of these {count} results could be judged, and of those none is slow for its model.</source>
        <translation>这 {count} 份结果中只有 {compared} 份可以判定，其中没有比同型号明显偏慢的。</translation>
    </message>
    <message>
        <source>Of these {count} results, none is slow for its model.</source>
        <translation>这 {count} 份结果中，没有比同型号明显偏慢的。</translation>
    </message>
    <message>
        <source>An imported speed counts as slow below 70% of the usual one for its model: the median, or the better of the middle two.</source>
        <translation>导入的速度低于同型号通常值的 70% 即算偏慢。通常值取中位数，或中间两个值中较好的一个。</translation>
    </message>
    <message>
        <source>Neither is faster throughout: of {count} main figures, {first} leads in {losses} and {last} in {gains}. The widest gap: {largest}</source>
        <translation>两者互有快慢：在 {count} 项主要指标中，{first} 领先 {losses} 项，{last} 领先 {gains} 项。差距最大处：{largest}</translation>
    </message>
    <message>
        <source>Only the first and the last of the {count} runs are compared. {ranking}</source>
        <translation>在 {count} 次运行中，只比较第一次与最后一次。{ranking}</translation>
    </message>
    <message>
        <source>{ties} other runs are as fast, within the noise.</source>
        <translation>另有 {ties} 次运行与它一样快，差异在噪声范围内。</translation>
    </message>
    <message>
        <source>One other run is as fast, within the noise.</source>
        <translation>另有一次运行与它一样快，差异在噪声范围内。</translation>
    </message>
    <message>
        <source>That leaves out {count} that cannot be ranked.</source>
        <translation>其中不含无法排序的 {count} 次。</translation>
    </message>
    <message>
        <source>Times are for one step, and each trace has {before}.</source>
        <translation>时间按一步计，两份跟踪记录各有 {before} 步。</translation>
    </message>
    <message>
        <source>Times are for one step. The traces have {before} and {after} steps, so their totals are not of the same work.</source>
        <translation>时间按一步计。两份跟踪记录分别有 {before} 步和 {after} 步，所以总时间对应的工作量不同。</translation>
    </message>
    <message>
        <source>A slow first step is start-up, and is left out.</source>
        <translation>较慢的第一步属于启动阶段，已略去。</translation>
    </message>
    <message>
        <source>No kernel or copy changed by even 1% of that time.</source>
        <translation>没有核函数或拷贝的变化达到该时间的 1%。</translation>
    </message>
    <message>
        <source>No kernel or copy changed by even 1% of that time, but &quot;{use}&quot; changed by {change}.</source>
        <translation>没有核函数或拷贝的变化达到该时间的 1%，但“{use}”变化了 {change}。</translation>
    </message>
    <message>
        <source>Do not compute on this GPU. Look for errors of nvlddmkm in Windows&apos;s Event Viewer.</source>
        <translation>不要在这个 GPU 上计算。请在 Windows 的事件查看器中查找 nvlddmkm 的错误。</translation>
    </message>
    <message>
        <source>Your machine</source>
        <translation>你的机器</translation>
    </message>
    <message>
        <source>Between the host and the GPU, one direction at a time</source>
        <translation>主机与 GPU 之间，每次一个方向</translation>
    </message>
    <message>
        <source>Memory, shared with the host</source>
        <translation>内存（与主机共用）</translation>
    </message>
    <message>
        <source>That is full occupancy.</source>
        <translation>这就是满占用率。</translation>
    </message>
    <message>
        <source>It can hold no more blocks than that, however small they are.</source>
        <translation>无论线程块多小，它都不能容纳更多的线程块。</translation>
    </message>
    <message>
        <source>On {arch}, not even one block fits on a multiprocessor, so the launch would fail.</source>
        <translation>在 {arch} 上，多处理器连一个线程块也容纳不下，因此启动会失败。</translation>
    </message>
    <message>
        <source>On {arch}, a multiprocessor holds one block, which takes {warps} of its {most} warps. {limit}</source>
        <translation>在 {arch} 上，一个多处理器容纳一个线程块，占其 {most} 个线程束中的 {warps} 个。{limit}</translation>
    </message>
    <message>
        <source>On {arch}, a multiprocessor holds {blocks} blocks, which take {warps} of its {most} warps. {limit}</source>
        <translation>在 {arch} 上，一个多处理器容纳 {blocks} 个线程块，占其 {most} 个线程束中的 {warps} 个。{limit}</translation>
    </message>
    <message>
        <source>Data {where} arrives wrong.</source>
        <translation>{where}传输的数据有误。</translation>
    </message>
    <message>
        <source>Copies {where} hang.</source>
        <translation>{where}的拷贝挂起。</translation>
    </message>
    <message>
        <source>The test {where} failed.</source>
        <translation>{where}的测试失败。</translation>
    </message>
    <message>
        <source>Copies {where} were not checked.</source>
        <translation>{where}的拷贝未经检查。</translation>
    </message>
    <message>
        <source>For GPUs {one} and {other}, as an example: {evidence}</source>
        <translation>以 GPU {one} 和 {other} 为例：{evidence}</translation>
    </message>
    <message>
        <source>The speeds of the pairs were not compared.</source>
        <translation>未比较各 GPU 对的速度。</translation>
    </message>
    <message>
        <source>Correct that, and run it again.</source>
        <translation>请纠正后再运行一次。</translation>
    </message>
    <message>
        <source>{file} does not compile: {error}</source>
        <translation>{file} 无法编译：{error}</translation>
    </message>
    <message>
        <source>Work against the number of sites</source>
        <translation>计算量随格点数的变化</translation>
    </message>
    <message>
        <source>Reverse Cuthill–McKee (RCM) renumbers the rows and columns of the Hamiltonian, to move its entries towards the diagonal. The density matrix is saved in the original order.</source>
        <translation>逆 Cuthill–McKee（RCM）算法对哈密顿量的行和列重新编号，使其元素靠近对角线。密度矩阵按原来的顺序保存。</translation>
    </message>
    <message>
        <source>Finds a large τ that keeps the relative error of the density matrix within this.</source>
        <translation>寻找一个较大的 τ，使密度矩阵的相对误差不超过此值。</translation>
    </message>
    <message>
        <source>System</source>
        <translation>体系</translation>
    </message>
    <message>
        <source>What the generated Hamiltonian describes: a chain with alternately strong and weak bonds, or a three-dimensional rock-salt crystal whose sites are numbered at random.</source>
        <translation>生成的哈密顿量所描述的体系：强弱键交替的链，或格点随机编号的三维岩盐晶体。</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>链</translation>
    </message>
    <message>
        <source>Crystal (3D)</source>
        <translation>晶体（三维）</translation>
    </message>
    <message>
        <source>The number of sites in the generated system, which is the number of rows of the Hamiltonian.</source>
        <translation>生成的体系的格点数，即哈密顿量的行数。</translation>
    </message>
    <message>
        <source>The energy gap between the system&apos;s two bands, which together span −2 to 2. With a smaller gap, the density matrix decays more slowly away from the diagonal.</source>
        <translation>体系的两个能带之间的能隙，两个能带合起来覆盖 −2 到 2。能隙越小，密度矩阵随着远离对角线衰减得越慢。</translation>
    </message>
    <message>
        <source>The precision in which the density matrix is stored and squared. fp32-split multiplies floats on a GPU&apos;s tensor cores. Traces are always summed in fp64.</source>
        <translation>密度矩阵的存储与平方精度。fp32-split 在 GPU 的张量核心上做单精度乘法。迹始终以 fp64 求和。</translation>
    </message>
    <message>
        <source>fp32-split</source>
        <translation>fp32-split</translation>
    </message>
    <message>
        <source>Also tries other thresholds and sizes, to fill their charts. On the CPU it also compares the result with diagonalising, as a GPU always does.</source>
        <translation>同时尝试其他阈值和规模，以生成相应的图表。在 CPU 上还会与对角化的结果比较；在 GPU 上总是如此。</translation>
    </message>
    <message>
        <source>Your matrix</source>
        <translation>你的矩阵</translation>
    </message>
    <message>
        <source>Trying {n} sites</source>
        <translation>正在尝试 {n} 个格点</translation>
    </message>
    <message>
        <source>SP2, whole solve</source>
        <translation>SP2，完整求解</translation>
    </message>
    <message>
        <source>Speed-up over diagonalising</source>
        <translation>相对于对角化的加速比</translation>
    </message>
    <message>
        <source>Diagonalising with cuSOLVER</source>
        <translation>用 cuSOLVER 对角化</translation>
    </message>
    <message>
        <source>Relative error of cuSOLVER&apos;s density</source>
        <translation>cuSOLVER 密度矩阵的相对误差</translation>
    </message>
    <message>
        <source>an error of {error} in the energy</source>
        <translation>能量误差为 {error}</translation>
    </message>
    <message>
        <source>a relative error of {error}</source>
        <translation>相对误差为 {error}</translation>
    </message>
    <message>
        <source>an estimated relative error of {error}</source>
        <translation>估计的相对误差为 {error}</translation>
    </message>
    <message>
        <source>SP2 finds P in {time}, with {error}.</source>
        <translation>SP2 用 {time} 求出 P，{error}。</translation>
    </message>
    <message>
        <source>Diagonalise at this size: cuSOLVER finds P in {dense}, and SP2 takes {time}, with {error}.</source>
        <translation>在这个规模下应当对角化：cuSOLVER 用 {dense} 求出 P，而 SP2 需要 {time}，{error}。</translation>
    </message>
    <message>
        <source>SP2 finds P in {time}, {speedup} as fast as diagonalising with cuSOLVER, with {error}. fp32-split cuts that to {split}.</source>
        <translation>SP2 用 {time} 求出 P，速度是用 cuSOLVER 对角化的 {speedup}，{error}。fp32-split 可将耗时缩短到 {split}。</translation>
    </message>
    <message>
        <source>SP2 finds P in {time}, {speedup} as fast as diagonalising with cuSOLVER, with {error}.</source>
        <translation>SP2 用 {time} 求出 P，速度是用 cuSOLVER 对角化的 {speedup}，{error}。</translation>
    </message>
    <message>
        <source>SP2 finds P with {error}.</source>
        <translation>SP2 求出了 P，{error}。</translation>
    </message>
    <message>
        <source>{verdict} The last of its {count} iterations does {share} of a dense product&apos;s work.</source>
        <translation>{verdict}在 {count} 次迭代中，最后一次的计算量是稠密乘法的 {share}。</translation>
    </message>
    <message>
        <source>{verdict} For an error within {accepted}, use τ = {tau}.</source>
        <translation>{verdict}要使误差不超过 {accepted}，请用 τ = {tau}。</translation>
    </message>
    <message>
        <source>In {precision} it would take more than about {seconds} on this GPU.</source>
        <translation>在这个 GPU 上用 {precision} 计算，耗时将超过约 {seconds}。</translation>
    </message>
    <message>
        <source>cuSOLVER found no eigenvalues.</source>
        <translation>cuSOLVER 没有求出特征值。</translation>
    </message>
    <message>
        <source>In {precision} it gives another P, at a relative distance of {error}.</source>
        <translation>它在 {precision} 下得到另一个 P，相对距离为 {error}。</translation>
    </message>
    <message>
        <source>Timing both methods on {n} sites</source>
        <translation>正在对 {n} 个格点测量两种方法</translation>
    </message>
    <message>
        <source>Timing SP2</source>
        <translation>正在测量 SP2</translation>
    </message>
    <message>
        <source>Timing cuSOLVER</source>
        <translation>正在测量 cuSOLVER</translation>
    </message>
    <message>
        <source>Diagonalising was not timed. {why}</source>
        <translation>未测量对角化的时间。{why}</translation>
    </message>
    <message>
        <source>SP2, {precision}</source>
        <translation>SP2，{precision}</translation>
    </message>
    <message>
        <source>SP2, {precision}, both triangles</source>
        <translation>SP2，{precision}，上下三角都算</translation>
    </message>
    <message>
        <source>cuSOLVER, {precision}</source>
        <translation>cuSOLVER，{precision}</translation>
    </message>
    <message>
        <source>From H to P, by method</source>
        <translation>各种方法从 H 到 P 的耗时</translation>
    </message>
    <message>
        <source>Whole solve</source>
        <translation>完整求解</translation>
    </message>
    <message>
        <source>SP2 against diagonalising</source>
        <translation>SP2 与对角化的比较</translation>
    </message>
    <message>
        <source>SP2</source>
        <translation>SP2</translation>
    </message>
    <message>
        <source>they cross near {n} sites</source>
        <translation>在约 {n} 个格点处相交</translation>
    </message>
    <message>
        <source>SP2 is the faster from about {n} sites to {largest}, the most that were timed.</source>
        <translation>从约 {n} 个格点直到测量过的最大规模 {largest}，SP2 都更快。</translation>
    </message>
    <message>
        <source>Sites from which SP2 is faster</source>
        <translation>SP2 开始更快的格点数</translation>
    </message>
    <message>
        <source>The curves do not cross: SP2 is the faster at every size from {smallest} to {largest} sites.</source>
        <translation>两条曲线不相交：从 {smallest} 到 {largest} 个格点，SP2 始终更快。</translation>
    </message>
    <message>
        <source>SP2 does not overtake diagonalising: it is the slower at {largest} sites, the most that were timed.</source>
        <translation>SP2 没有超过对角化：在测量过的最大规模 {largest} 个格点处，它仍然较慢。</translation>
    </message>
    <message>
        <source>Finding the order, once, on the CPU</source>
        <translation>在 CPU 上求一次排序</translation>
    </message>
    <message>
        <source>A solve is timed from H in GPU memory to P in GPU memory. Reading, reordering and orthogonalising H, allocating memory and checking P are left out.</source>
        <translation>求解时间从 H 位于显存中算起，到 P 位于显存中为止。不含 H 的读取、重排和正交化，也不含内存分配和对 P 的检查。</translation>
    </message>
    <message>
        <source>Even fp64 cannot be shown to meet a max-error of {accepted}: rounding alone gives {rounding}. Use --max-error {reachable}.</source>
        <translation>即使用 fp64 也无法证明能满足 {accepted} 的 max-error：仅舍入误差就有 {rounding}。请用 --max-error {reachable}。</translation>
    </message>
    <message>
        <source>{precision} cannot be shown to meet a max-error of {accepted}: its rounding alone gives {rounding}. Try --precision fp64, or use --max-error {reachable}.</source>
        <translation>无法证明 {precision} 能满足 {accepted} 的 max-error：仅其舍入误差就有 {rounding}。请试试 --precision fp64，或用 --max-error {reachable}。</translation>
    </message>
    <message>
        <source>There is no gap above {occupied} occupied orbitals, so the density matrix is not unique, and --max-error cannot limit its error. Check --occupied first.</source>
        <translation>{occupied} 个占据轨道之上没有能隙，因此密度矩阵不唯一，--max-error 无法限制其误差。请先检查 --occupied。</translation>
    </message>
    <message>
        <source>Trying τ = {tau}</source>
        <translation>正在尝试 τ = {tau}</translation>
    </message>
    <message>
        <source>τ = {tau} was found by {count} trial solves, which no time here includes.</source>
        <translation>τ = {tau} 是经过 {count} 次试算找到的，这里的时间都不包含这些试算。</translation>
    </message>
    <message>
        <source>reaches {rate}</source>
        <translation>达到 {rate}</translation>
    </message>
    <message>
        <source>The precision in which A and B are stored and multiplied. tf32, fp16 and bf16 need a GPU, and accumulate in fp32. fp32-split multiplies floats on a GPU&apos;s tensor cores in two pieces each, and is about as accurate as fp32.</source>
        <translation>A 和 B 的存储与相乘精度。tf32、fp16 和 bf16 需要 GPU，并以 fp32 累加。fp32-split 把每个单精度数拆成两段，在 GPU 的张量核心上相乘，准确度与 fp32 相当。</translation>
    </message>
    <message>
        <source>SpAMM in plain fp32</source>
        <translation>普通 fp32 的 SpAMM</translation>
    </message>
    <message>
        <source>The dense product is cuBLAS on the first GPU alone, in plain fp32.</source>
        <translation>稠密乘法是仅在第一个 GPU 上运行的 cuBLAS，使用普通 fp32。</translation>
    </message>
    <message>
        <source>The dense product is cuBLAS, in plain fp32.</source>
        <translation>稠密乘法是 cuBLAS，使用普通 fp32。</translation>
    </message>
    <message>
        <source>from skipping alone</source>
        <translation>仅来自跳过</translation>
    </message>
    <message>
        <source>No tensor cores, {precision}</source>
        <translation>不用张量核心，{precision}</translation>
    </message>
    <message>
        <source>This GPU cannot oversubscribe: its memory is the host&apos;s.</source>
        <translation>这个 GPU 无法超额分配：它的内存就是主机的内存。</translation>
    </message>
    <message>
        <source>This GPU is too old for Warpscope&apos;s kernels, which need compute capability 7.5 (Turing) or later.</source>
        <translation>这个 GPU 太旧，无法运行 Warpscope 的核函数，它们需要计算能力 7.5（Turing）或更高。</translation>
    </message>
    <message>
        <source>The display&apos;s watchdog ended a kernel that ran for too long ({code}). A GPU that drives a display allows a kernel only a few seconds. Choose a smaller size, or a GPU with no display.</source>
        <translation>显示看门狗终止了一个运行过久的核函数（{code}）。驱动显示器的 GPU 只允许核函数运行几秒。请选择较小的规模，或不接显示器的 GPU。</translation>
    </message>
    <message>
        <source>This size does not fit: {size} more could not be pinned. Under WSL, Windows limits pinned memory, even if more memory is free. Choose a smaller size.</source>
        <translation>此规模过大：无法再锁页 {size}。在 WSL 下，即使还有空闲内存，Windows 也会限制锁页内存。请选择较小的规模。</translation>
    </message>
    <message>
        <source>GPU {gpu}: {evidence}</source>
        <translation>GPU {gpu}：{evidence}</translation>
    </message>
    <message>
        <source>GPUs {gpus} are similar.</source>
        <translation>GPU {gpus} 的情况类似。</translation>
    </message>
    <message>
        <source>GPU {gpu} is similar.</source>
        <translation>GPU {gpu} 的情况类似。</translation>
    </message>
    <message>
        <source>from GPU {from} to GPU {to}</source>
        <translation>从 GPU {from} 到 GPU {to} 方向</translation>
    </message>
    <message>
        <source>between GPUs {one} and {other}</source>
        <translation>GPU {one} 与 {other} 之间</translation>
    </message>
    <message>
        <source>in all {count} pairs (counting both ways)</source>
        <translation>全部 {count} 对 GPU（两个方向分别计）之间</translation>
    </message>
    <message>
        <source>from every other GPU to GPU {gpu}</source>
        <translation>从其他每个 GPU 到 GPU {gpu} 方向</translation>
    </message>
    <message>
        <source>from GPU {gpu} to every other GPU</source>
        <translation>从 GPU {gpu} 到其他每个 GPU 方向</translation>
    </message>
    <message>
        <source>between GPU {gpu} and every other GPU</source>
        <translation>GPU {gpu} 与其他每个 GPU 之间</translation>
    </message>
    <message>
        <source>in the pairs {pairs} and {count} more</source>
        <translation>{pairs} 及另外 {count} 对 GPU 之间</translation>
    </message>
    <message>
        <source>in the pairs {pairs}</source>
        <translation>{pairs} 这些 GPU 对之间</translation>
    </message>
    <message>
        <source>It would also explain this: {symptom}</source>
        <translation>它也能解释这一点：{symptom}</translation>
    </message>
    <message>
        <source>The bus bandwidth was not checked against the hardware.</source>
        <translation>未将总线带宽与硬件对照检查。</translation>
    </message>
    <message>
        <source>NVLink, {rate}</source>
        <translation>NVLink，{rate}</translation>
    </message>
    <message>
        <source>Compare it with machines of the same kind, by opening their outputs together.</source>
        <translation>请把同类机器的输出一起打开，与之比较。</translation>
    </message>
    <message>
        <source>With one rank, no data crosses a link.</source>
        <translation>只有一个 rank 时，没有数据经过链路。</translation>
    </message>
    <message>
        <source>Run it on several GPUs, with -g or under mpirun.</source>
        <translation>请用 -g 或 mpirun 在多个 GPU 上运行。</translation>
    </message>
    <message>
        <source>The ranks are on {count} hosts, and the output does not say what joins those.</source>
        <translation>各 rank 分布在 {count} 台主机上，而输出没有说明它们如何互连。</translation>
    </message>
    <message>
        <source>The messages were too small to saturate a link.</source>
        <translation>消息太小，不足以跑满链路。</translation>
    </message>
    <message>
        <source>Run it up to at least 128 MiB, with -e 128M.</source>
        <translation>请用 -e 128M 至少测到 128 MiB。</translation>
    </message>
    <message>
        <source>The output does not list all the ranks.</source>
        <translation>输出没有列出全部 rank。</translation>
    </message>
    <message>
        <source>Warpscope has no quoted rate for the links of {model}.</source>
        <translation>Warpscope 没有 {model} 链路的引用速率。</translation>
    </message>
    <message>
        <source>The peak is {peak}. The quoted link is {limit} ({source}).</source>
        <translation>峰值为 {peak}。引用的链路速率为 {limit}（{source}）。</translation>
    </message>
    <message>
        <source>No collective can be that much faster than its links.</source>
        <translation>集合通信不可能比它的链路快这么多。</translation>
    </message>
    <message>
        <source>Run it again with -c 1, which checks the results.</source>
        <translation>请加上 -c 1 再运行一次，它会检查结果。</translation>
    </message>
    <message>
        <source>An NVSwitch can add up values itself, so that fewer bytes cross the links than bus bandwidth assumes.</source>
        <translation>NVSwitch 自己就能求和，因此经过链路的字节数少于总线带宽所假定的数量。</translation>
    </message>
    <message>
        <source>The bus bandwidth reaches {share} of the quoted link.</source>
        <translation>总线带宽达到引用链路速率的 {share}。</translation>
    </message>
    <message>
        <source>That is common where the ranks share links, or cross between CPU sockets.</source>
        <translation>各 rank 共用链路或跨 CPU 插槽时，这很常见。</translation>
    </message>
    <message>
        <source>The bus bandwidth reaches only {share} of the quoted link.</source>
        <translation>总线带宽只达到引用链路速率的 {share}。</translation>
    </message>
    <message>
        <source>One slow GPU or link slows every rank. To find it, paste the output of nvbandwidth, nvidia-smi -q and nvidia-smi topo -m with this one.</source>
        <translation>一个慢的 GPU 或链路会拖慢所有 rank。要找出它，请把 nvbandwidth、nvidia-smi -q 和 nvidia-smi topo -m 的输出与这份一起粘贴。</translation>
    </message>
    <message>
        <source>Host to device runs at {up}.</source>
        <translation>主机到设备的速度为 {up}。</translation>
    </message>
    <message>
        <source>Device to host runs at {down}.</source>
        <translation>设备到主机的速度为 {down}。</translation>
    </message>
    <message>
        <source>Host to device runs at {up}, and device to host at {down}.</source>
        <translation>主机到设备的速度为 {up}，设备到主机为 {down}。</translation>
    </message>
    <message>
        <source>uploads and downloads</source>
        <translation>上传和下载</translation>
    </message>
    <message>
        <source>GPU {gpu} is much slower than the others at {direction}: {own} against {best}.</source>
        <translation>GPU {gpu} 的{direction}比其他 GPU 慢得多：{own} 对 {best}。</translation>
    </message>
    <message>
        <source>Measure again when the host is idle, from the GPU&apos;s own NUMA node.</source>
        <translation>请在主机空闲时，从该 GPU 自己的 NUMA 节点再测一次。</translation>
    </message>
    <message>
        <source>GPU {gpu} copies faster than its link could, so its speed was not judged.</source>
        <translation>GPU {gpu} 的拷贝速度超过了其链路的能力，因此未作判定。</translation>
    </message>
    <message>
        <source>Either the GPU reaches the host another way, such as NVLink, or the measurement is wrong.</source>
        <translation>要么该 GPU 通过别的途径（如 NVLink）连接主机，要么测量有误。</translation>
    </message>
    <message>
        <source>GPU {gpu} reaches {share} of its link&apos;s raw rate to the host.</source>
        <translation>GPU {gpu} 与主机之间达到链路原始速率的 {share}。</translation>
    </message>
    <message>
        <source>GPU {gpu} reaches only {share} of its link&apos;s raw rate to the host.</source>
        <translation>GPU {gpu} 与主机之间只达到链路原始速率的 {share}。</translation>
    </message>
    <message>
        <source>GPU {gpu} reaches only {share} of the rate to the host that is quoted for its model.</source>
        <translation>GPU {gpu} 与主机之间只达到该型号引用速率的 {share}。</translation>
    </message>
    <message>
        <source>This is to be expected if the slot is of an older generation or has fewer lanes. nvidia-smi -q shows both.</source>
        <translation>如果插槽的代次较旧或通道较少，这属于正常。nvidia-smi -q 会显示这两项。</translation>
    </message>
    <message>
        <source>Look for throttling, a low power limit or another process in nvidia-smi -q.</source>
        <translation>请在 nvidia-smi -q 中查看是否有降频、过低的功率上限或其他进程。</translation>
    </message>
    <message>
        <source>GPU {gpu} copies within its own memory much slower than the others.</source>
        <translation>GPU {gpu} 在自己显存内的拷贝比其他 GPU 慢得多。</translation>
    </message>
    <message>
        <source>A copy within it runs at {own}. Its quoted peak bandwidth is {peak} ({source}), and a copy, which reads and writes, can reach half of that.</source>
        <translation>其内部拷贝的速度为 {own}。引用的峰值带宽为 {peak}（{source}），而拷贝既要读又要写，最多达到它的一半。</translation>
    </message>
    <message>
        <source>GPU {gpu} copies faster than its memory could, so that speed was not judged.</source>
        <translation>GPU {gpu} 的拷贝速度超过了其显存的能力，因此未对该速度作判定。</translation>
    </message>
    <message>
        <source>The data probably stayed in the L2 cache. Measure with larger copies.</source>
        <translation>数据很可能留在了 L2 缓存中。请用更大的拷贝来测量。</translation>
    </message>
    <message>
        <source>The memory of GPU {gpu} reaches only {share} of its quoted peak.</source>
        <translation>GPU {gpu} 的显存只达到引用峰值的 {share}。</translation>
    </message>
    <message>
        <source>The memory of GPU {gpu} reaches {share} of its quoted peak.</source>
        <translation>GPU {gpu} 的显存达到引用峰值的 {share}。</translation>
    </message>
    <message>
        <source>Look for links that are down with nvidia-smi nvlink --status.</source>
        <translation>请用 nvidia-smi nvlink --status 查找断开的链路。</translation>
    </message>
    <message>
        <source>GPU {gpu} is much slower than the others with all its peers at once.</source>
        <translation>GPU {gpu} 同时与所有对端通信时，比其他 GPU 慢得多。</translation>
    </message>
    <message>
        <source>With all its peers at once it reaches {own}. Its NVLinks are quoted at {limit} in each direction ({source}).</source>
        <translation>同时与所有对端通信时，它达到 {own}。其 NVLink 每个方向的引用速率为 {limit}（{source}）。</translation>
    </message>
    <message>
        <source>GPU {gpu} reaches {share} of its quoted NVLink rate.</source>
        <translation>GPU {gpu} 达到 NVLink 引用速率的 {share}。</translation>
    </message>
    <message>
        <source>GPU {gpu} reaches only {share} of its quoted NVLink rate.</source>
        <translation>GPU {gpu} 只达到 NVLink 引用速率的 {share}。</translation>
    </message>
    <message>
        <source>nvidia-smi gives the link as {link}, which has a raw rate of {rate}.</source>
        <translation>nvidia-smi 给出的链路为 {link}，其原始速率为 {rate}。</translation>
    </message>
    <message>
        <source>The link that is quoted for {model} is {link} ({source}).</source>
        <translation>{model} 的引用链路为 {link}（{source}）。</translation>
    </message>
    <message>
        <source>That is about what a {link} link would give.</source>
        <translation>这大致相当于 {link} 链路的速度。</translation>
    </message>
    <message>
        <source>The speeds were not checked against what the model should reach.</source>
        <translation>未将速度与该型号应达到的水平对照检查。</translation>
    </message>
    <message>
        <source>The output does not name the GPUs.</source>
        <translation>输出没有给出 GPU 的名称。</translation>
    </message>
    <message>
        <source>A laptop&apos;s maker chooses its GPU&apos;s lanes and clocks, so no rates are quoted.</source>
        <translation>笔记本 GPU 的通道数和频率由整机厂商决定，因此没有引用速率。</translation>
    </message>
    <message>
        <source>Warpscope has no quoted rates for {models}.</source>
        <translation>Warpscope 没有 {models} 的引用速率。</translation>
    </message>
    <message>
        <source>Compare them with the data sheet, or with a machine of the same kind.</source>
        <translation>请与数据手册或同类机器比较。</translation>
    </message>
    <message>
        <source>Look at the link width in nvidia-smi -q. If it is narrow, check the slot&apos;s lanes in the board&apos;s manual, and reseat the GPU and any riser.</source>
        <translation>请在 nvidia-smi -q 中查看链路宽度。如果偏窄，请在主板手册中核对插槽的通道数，并重新插好 GPU 和转接卡。</translation>
    </message>
    <message>
        <source>GPU {gpu} runs at {link}.</source>
        <translation>GPU {gpu} 的链路为 {link}。</translation>
    </message>
    <message>
        <source>The link was read under load. A laptop&apos;s maker chooses the lanes, and many wire only eight or four.</source>
        <translation>链路是在有负载时读取的。笔记本的通道数由整机厂商决定，很多只接了八条或四条。</translation>
    </message>
    <message>
        <source>Nothing needs doing. On battery, the link may drop to a slower generation.</source>
        <translation>无需处理。使用电池时，链路可能降到较慢的代次。</translation>
    </message>
    <message>
        <source>Under WSL, Windows owns the GPU, and Linux cannot see its PCIe ports.</source>
        <translation>在 WSL 下，GPU 归 Windows 管理，Linux 看不到它的 PCIe 端口。</translation>
    </message>
    <message>
        <source>Look at the link in nvidia-smi -q while the GPU is busy.</source>
        <translation>请在 GPU 忙碌时用 nvidia-smi -q 查看链路。</translation>
    </message>
    <message>
        <source>Measure again when the machine is idle, and not on battery.</source>
        <translation>请在机器空闲且不用电池供电时再测一次。</translation>
    </message>
    <message>
        <source>Update the BIOS and the driver. If the errors continue, ask the machine&apos;s maker.</source>
        <translation>请更新 BIOS 和驱动。如果错误仍然出现，请联系整机厂商。</translation>
    </message>
    <message>
        <source>Look for WHEA events in the system log of Windows.</source>
        <translation>请在 Windows 的系统日志中查找 WHEA 事件。</translation>
    </message>
    <message>
        <source>The driver reported this while the GPU did nothing but copy.</source>
        <translation>驱动报告此情况时，GPU 只在做拷贝。</translation>
    </message>
    <message>
        <source>This is usual in a small machine, whose maker sets a low limit.</source>
        <translation>小型机器的厂商设定的上限较低，这很常见。</translation>
    </message>
    <message>
        <source>Under WSL, the driver lists no processes.</source>
        <translation>在 WSL 下，驱动不会列出进程。</translation>
    </message>
    <message>
        <source>GPU {gpu} has no PCIe link to check.</source>
        <translation>GPU {gpu} 没有可检查的 PCIe 链路。</translation>
    </message>
    <message>
        <source>It shares the host&apos;s memory, so a copy goes from that memory to itself.</source>
        <translation>它与主机共用内存，因此拷贝是在这块内存内部进行的。</translation>
    </message>
    <message>
        <source>It reaches the host by NVLink-C2C.</source>
        <translation>它通过 NVLink-C2C 连接主机。</translation>
    </message>
    <message>
        <source>No pair of GPUs is slow among its like.</source>
        <translation>没有哪一对 GPU 比同类偏慢。</translation>
    </message>
    <message>
        <source>Pairs were compared with those of the same models that are joined in the same way.</source>
        <translation>各 GPU 对只与型号相同、连接方式也相同的 GPU 对比较。</translation>
    </message>
    <message>
        <source>The topology gives their route as: {route}.</source>
        <translation>拓扑给出的路径为：{route}。</translation>
    </message>
    <message>
        <source>The topology gives their route as {code}: {route}.</source>
        <translation>拓扑给出的路径为 {code}：{route}。</translation>
    </message>
    <message>
        <source>The speed of direct copies {where} cannot be true.</source>
        <translation>{where}的直接拷贝速度不可能是真的。</translation>
    </message>
    <message>
        <source>They seem to run at {rate}, but these GPUs have no NVLink, and their PCIe links are quoted at {limit}. Probably the data does not arrive.</source>
        <translation>它们看起来达到 {rate}，但这些 GPU 没有 NVLink，而其 PCIe 链路的引用速率为 {limit}。数据很可能没有送达。</translation>
    </message>
    <message>
        <source>Check the data with warpscope-cli run peer.</source>
        <translation>请用 warpscope-cli run peer 检查数据。</translation>
    </message>
    <message>
        <source>Direct copies run at {rate}, and staged copies at {staged}.</source>
        <translation>直接拷贝为 {rate}，中转拷贝为 {staged}。</translation>
    </message>
    <message>
        <source>Direct copies {where} are slower than copies through the host.</source>
        <translation>{where}的直接拷贝比经主机中转更慢。</translation>
    </message>
    <message>
        <source>Direct copies {where} are a little slower than copies through the host.</source>
        <translation>{where}的直接拷贝比经主机中转略慢。</translation>
    </message>
    <message>
        <source>This is common where the traffic crosses a CPU, or passes between two.</source>
        <translation>流量穿过一个 CPU，或在两个 CPU 之间传递时，这很常见。</translation>
    </message>
    <message>
        <source>The links were counted from the speeds.</source>
        <translation>链路数是根据速度推算的。</translation>
    </message>
    <message>
        <source>GPU {gpu} is slow in every pair: {rate}, where the others reach {usual}.</source>
        <translation>GPU {gpu} 在每一对中都慢：{rate}，而其他 GPU 达到 {usual}。</translation>
    </message>
    <message>
        <source>Its copies reach {share} of the usual speed.</source>
        <translation>它的拷贝达到通常速度的 {share}。</translation>
    </message>
    <message>
        <source>Copies {where} run at {rate}, which is {share} of the usual speed.</source>
        <translation>{where}的拷贝速度为 {rate}，是通常速度的 {share}。</translation>
    </message>
    <message>
        <source>The other copies of their kind run at {usual}.</source>
        <translation>其他同类拷贝的速度为 {usual}。</translation>
    </message>
    <message>
        <source>Measure again when the machine is idle. Then look for ACS on the PCIe ports between these GPUs.</source>
        <translation>请在机器空闲时再测一次，然后查看这些 GPU 之间的 PCIe 端口是否启用了 ACS。</translation>
    </message>
    <message>
        <source>The worst runs at {worst}, where its NVLinks are quoted at {quoted} in each direction ({source}).</source>
        <translation>最差的为 {worst}，而其 NVLink 每个方向的引用速率为 {quoted}（{source}）。</translation>
    </message>
    <message>
        <source>Copies {where} reach as little as {share} of the quoted NVLink rate.</source>
        <translation>{where}的拷贝最低只达到 NVLink 引用速率的 {share}。</translation>
    </message>
    <message>
        <source>Copies over NVLink reach at least {share} of the quoted rate.</source>
        <translation>经 NVLink 的拷贝至少达到引用速率的 {share}。</translation>
    </message>
    <message>
        <source>The best pair copies at {rate}.</source>
        <translation>最快的一对的拷贝速度为 {rate}。</translation>
    </message>
    <message>
        <source>Copies between GPUs reach {share} of the PCIe link&apos;s raw rate.</source>
        <translation>GPU 之间的拷贝达到 PCIe 链路原始速率的 {share}。</translation>
    </message>
    <message>
        <source>That is usual if they pass through the host, or if the slots are older or narrower than the GPUs. nvidia-smi -q shows the links.</source>
        <translation>如果拷贝经主机中转，或插槽比 GPU 更旧、更窄，这属于正常。nvidia-smi -q 会显示链路。</translation>
    </message>
    <message>
        <source>No pair of GPUs reaches more than {share} of the PCIe link&apos;s raw rate.</source>
        <translation>没有哪一对 GPU 超过 PCIe 链路原始速率的 {share}。</translation>
    </message>
    <message>
        <source>Copies {where} run at about {rate}, and the faster pairs at {fast}.</source>
        <translation>{where}的拷贝速度约为 {rate}，较快的 GPU 对为 {fast}。</translation>
    </message>
    <message>
        <source>Some pairs are slower than others, which the topology explains.</source>
        <translation>有些 GPU 对比其他的慢，拓扑可以解释这一点。</translation>
    </message>
    <message>
        <source>Put work that exchanges much data on the faster pairs.</source>
        <translation>请把交换大量数据的工作放在较快的 GPU 对上。</translation>
    </message>
    <message>
        <source>Some pairs are slower than others, probably by the machine&apos;s design.</source>
        <translation>有些 GPU 对比其他的慢，很可能是机器的设计使然。</translation>
    </message>
    <message>
        <source>Bridges, switches and CPU sockets all do this. To be sure, paste the output of nvidia-smi topo -m with this one.</source>
        <translation>桥接器、交换芯片和 CPU 插槽都会造成这种情况。要确认，请把 nvidia-smi topo -m 的输出与这份一起粘贴。</translation>
    </message>
    <message>
        <source>The driver offers no peer access {where}.</source>
        <translation>驱动在{where}不提供对等访问。</translation>
    </message>
    <message>
        <source>Corrected ECC errors since the driver was loaded: {count}.</source>
        <translation>驱动加载以来已纠正的 ECC 错误：{count}。</translation>
    </message>
    <message>
        <source>Uncorrectable ones: {count}.</source>
        <translation>无法纠正的：{count}。</translation>
    </message>
    <message>
        <source>Uncorrectable ones over the GPU&apos;s life: {count}.</source>
        <translation>该 GPU 出厂以来无法纠正的：{count}。</translation>
    </message>
    <message>
        <source>Retired pages: {count}.</source>
        <translation>已停用的页：{count}。</translation>
    </message>
    <message>
        <source>Remapped rows: {count}.</source>
        <translation>已重映射的行：{count}。</translation>
    </message>
    <message>
        <source>The driver says so, but gives no counts.</source>
        <translation>驱动如此报告，但没有给出计数。</translation>
    </message>
    <message>
        <source>Move work off this GPU, and ask its vendor to replace it.</source>
        <translation>请把工作从这个 GPU 上移走，并请供应商更换。</translation>
    </message>
    <message>
        <source>Reset the GPU (nvidia-smi -r) or reboot, once it is free.</source>
        <translation>请在它空闲后重置 GPU（nvidia-smi -r）或重启。</translation>
    </message>
    <message>
        <source>GPU {gpu} has faulty memory that it could not take out of use.</source>
        <translation>GPU {gpu} 有无法停用的故障显存。</translation>
    </message>
    <message>
        <source>The memory of GPU {gpu} has had uncorrectable ECC errors.</source>
        <translation>GPU {gpu} 的显存出现过无法纠正的 ECC 错误。</translation>
    </message>
    <message>
        <source>If the errors return, have the GPU replaced.</source>
        <translation>如果错误再次出现，请更换该 GPU。</translation>
    </message>
    <message>
        <source>GPU {gpu} has retired many pages of memory.</source>
        <translation>GPU {gpu} 已停用许多显存页。</translation>
    </message>
    <message>
        <source>GPU {gpu} needs a reset to take faulty memory out of use.</source>
        <translation>GPU {gpu} 需要重置，才能停用有故障的显存。</translation>
    </message>
    <message>
        <source>The memory of GPU {gpu} has had errors, which were dealt with.</source>
        <translation>GPU {gpu} 的显存出现过错误，均已处理。</translation>
    </message>
    <message>
        <source>Nothing needs doing, unless the counts keep rising.</source>
        <translation>无需处理，除非计数持续上升。</translation>
    </message>
    <message>
        <source>The memory of GPU {gpu} was not checked for errors.</source>
        <translation>未检查 GPU {gpu} 的显存错误。</translation>
    </message>
    <message>
        <source>The driver gives no ECC counts. Either the GPU has no ECC, as most GeForce GPUs do not, or it is switched off.</source>
        <translation>驱动没有给出 ECC 计数。该 GPU 要么没有 ECC（多数 GeForce 都没有），要么关闭了它。</translation>
    </message>
    <message>
        <source>If you suspect the memory, run a memory test.</source>
        <translation>如果怀疑显存有问题，请运行显存测试。</translation>
    </message>
    <message>
        <source>The memory of GPU {gpu} has had no errors.</source>
        <translation>GPU {gpu} 的显存没有出现过错误。</translation>
    </message>
    <message>
        <source>The power limit of GPU {gpu} was not checked.</source>
        <translation>未检查 GPU {gpu} 的功率上限。</translation>
    </message>
    <message>
        <source>The driver does not give both the limit and its default.</source>
        <translation>驱动没有同时给出上限及其默认值。</translation>
    </message>
    <message>
        <source>Look at nvidia-smi -q -d POWER on the host.</source>
        <translation>请在宿主机上查看 nvidia-smi -q -d POWER。</translation>
    </message>
    <message>
        <source>The limit is {limit}, and its default is {default}.</source>
        <translation>上限为 {limit}，默认值为 {default}。</translation>
    </message>
    <message>
        <source>GPU {gpu} may draw its full power.</source>
        <translation>GPU {gpu} 可以使用全部功率。</translation>
    </message>
    <message>
        <source>The power limit of GPU {gpu} is below its default.</source>
        <translation>GPU {gpu} 的功率上限低于默认值。</translation>
    </message>
    <message>
        <source>Heavy kernels will run slower. Unless the limit is meant to save power, restore it with nvidia-smi -pl.</source>
        <translation>繁重的核函数会变慢。除非是为了省电，请用 nvidia-smi -pl 恢复。</translation>
    </message>
    <message>
        <source>Check that the machine is plugged into its own power adapter.</source>
        <translation>请确认机器接的是它自己的电源适配器。</translation>
    </message>
    <message>
        <source>Corrected ECC errors</source>
        <translation>已纠正的 ECC 错误</translation>
    </message>
    <message>
        <source>Uncorrectable</source>
        <translation>无法纠正</translation>
    </message>
    <message>
        <source>Retired pages</source>
        <translation>已停用的页</translation>
    </message>
    <message>
        <source>Remapped rows</source>
        <translation>已重映射的行</translation>
    </message>
    <message>
        <source>Power limit</source>
        <translation>功率上限</translation>
    </message>
    <message>
        <source>Default limit</source>
        <translation>默认上限</translation>
    </message>
    <message>
        <source>Memory errors and power limits</source>
        <translation>显存错误与功率上限</translation>
    </message>
    <message>
        <source>Memory and power</source>
        <translation>显存与功率</translation>
    </message>
    <message>
        <source>ECC errors are counted since the driver was loaded.</source>
        <translation>ECC 错误从驱动加载时开始计数。</translation>
    </message>
    <message>
        <source>none: it shares the host&apos;s memory</source>
        <translation>无：与主机共用内存</translation>
    </message>
    <message>
        <source>In a mesh of eight GPUs, pairs have one link, two or none by design.</source>
        <translation>在八个 GPU 的网状连接中，各对之间按设计有一条、两条或没有链路。</translation>
    </message>
    <message>
        <source>Every GPU has the same number of NVLinks.</source>
        <translation>每个 GPU 的 NVLink 数量都相同。</translation>
    </message>
    <message>
        <source>These GPUs have fewer working NVLinks than the others: {gpus}.</source>
        <translation>这些 GPU 正常工作的 NVLink 比其他 GPU 少：{gpus}。</translation>
    </message>
    <message>
        <source>But each GPU should have the same number in all.</source>
        <translation>但每个 GPU 的链路总数应当相同。</translation>
    </message>
    <message>
        <source>No pair has fewer NVLinks than its like.</source>
        <translation>没有哪一对的 NVLink 比同类少。</translation>
    </message>
    <message>
        <source>Each pair that is joined by NVLink has {most} links.</source>
        <translation>经 NVLink 相连的每一对都有 {most} 条链路。</translation>
    </message>
    <message>
        <source>NVLinks are missing {where}.</source>
        <translation>{where}缺少 NVLink。</translation>
    </message>
    <message>
        <source>There are as few as {fewest}, where other pairs have {most}.</source>
        <translation>最少的只有 {fewest} 条，而其他 GPU 对有 {most} 条。</translation>
    </message>
    <message>
        <source>There are none, although this model&apos;s board joins every pair.</source>
        <translation>一条也没有，而该型号的基板本应连接每一对 GPU。</translation>
    </message>
    <message>
        <source>Look for links that are down with nvidia-smi nvlink --status, and for Xid errors in the kernel log. Check that MIG is off, that any bridge is seated, and on a board with NVSwitch that Fabric Manager runs.</source>
        <translation>请用 nvidia-smi nvlink --status 查找断开的链路，并在内核日志中查找 Xid 错误。确认 MIG 已关闭、桥接器已插好；在带 NVSwitch 的基板上，还要确认 Fabric Manager 正在运行。</translation>
    </message>
    <message>
        <source>So the verdict may miss something.</source>
        <translation>因此结论可能有所遗漏。</translation>
    </message>
    <message>
        <source>Look at the original output.</source>
        <translation>请查看原始输出。</translation>
    </message>
    <message>
        <source>One problem was found. {worst}</source>
        <translation>发现一个问题。{worst}</translation>
    </message>
    <message>
        <source>{count} problems were found. The worst: {worst}</source>
        <translation>发现 {count} 个问题。最严重的是：{worst}</translation>
    </message>
    <message>
        <source>Too little could be checked for a verdict.</source>
        <translation>能检查的内容太少，无法给出结论。</translation>
    </message>
    <message>
        <source>This page sums up several checks of one machine. The Findings sheet has the evidence and a next step for each cause. Each check has its own page, with all of its charts.</source>
        <translation>本页汇总了一台机器的多项检查。“诊断”页给出每个原因的证据和下一步。每项检查另有自己的页面，包含它的全部图表。</translation>
    </message>
    <message>
        <source>The PASS of bandwidthTest only means that it ran.</source>
        <translation>bandwidthTest 的 PASS 仅表示运行完毕。</translation>
    </message>
    <message>
        <source>The GPUs of this output could not be matched with those that nvidia-smi lists, so it was judged by itself.</source>
        <translation>这份输出中的 GPU 无法与 nvidia-smi 列出的对应起来，因此单独判定。</translation>
    </message>
    <message>
        <source>The charts and warnings number the GPUs as nvidia-smi does. In the tool&apos;s own order they are {gpus}.</source>
        <translation>图表和警告按 nvidia-smi 的方式给 GPU 编号。按该工具自己的顺序，它们是 {gpus}。</translation>
    </message>
    <message>
        <source>This tool does not print the state of the link.</source>
        <translation>这个工具不输出链路的状态。</translation>
    </message>
    <message>
        <source>Paste the output of nvidia-smi -q with this one.</source>
        <translation>请把 nvidia-smi -q 的输出与这份一起粘贴。</translation>
    </message>
    <message>
        <source>No link&apos;s state or speed was checked.</source>
        <translation>未检查任何链路的状态或速度。</translation>
    </message>
    <message>
        <source>The topology says only how the GPUs are joined.</source>
        <translation>拓扑只说明 GPU 之间如何连接。</translation>
    </message>
    <message>
        <source>Paste the output of nvidia-smi -q and of nvbandwidth with this one.</source>
        <translation>请把 nvidia-smi -q 和 nvbandwidth 的输出与这份一起粘贴。</translation>
    </message>
    <message>
        <source>All the outputs of this machine together: {verdict}</source>
        <translation>综合这台机器的全部输出：{verdict}</translation>
    </message>
    <message>
        <source>NCCL collective</source>
        <translation>NCCL 集合通信</translation>
    </message>
    <message>
        <source>NCCL {name}</source>
        <translation>NCCL {name}</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机数</translation>
    </message>
    <message>
        <source>nccl-tests reported an error.</source>
        <translation>nccl-tests 报告了错误。</translation>
    </message>
    <message>
        <source>Run it again with NCCL_DEBUG=INFO, which gives the cause.</source>
        <translation>请加上 NCCL_DEBUG=INFO 再运行一次，它会给出原因。</translation>
    </message>
    <message>
        <source>Out of place</source>
        <translation>非原地</translation>
    </message>
    <message>
        <source>In place</source>
        <translation>原地</translation>
    </message>
    <message>
        <source>Wrong values</source>
        <translation>错误的值</translation>
    </message>
    <message>
        <source>nccl-tests found wrong values, so no speed is reported.</source>
        <translation>nccl-tests 发现了错误的值，因此不报告速度。</translation>
    </message>
    <message>
        <source>The collective gives wrong values.</source>
        <translation>集合通信给出了错误的值。</translation>
    </message>
    <message>
        <source>Values that differ from the right answer: {count}.</source>
        <translation>与正确答案不同的值：{count} 个。</translation>
    </message>
    <message>
        <source>The tool&apos;s own check ends in FAILED.</source>
        <translation>该工具自己的检查以 FAILED 结束。</translation>
    </message>
    <message>
        <source>The collective gives the right values.</source>
        <translation>集合通信给出的值正确。</translation>
    </message>
    <message>
        <source>nccl-tests checked them at every size.</source>
        <translation>nccl-tests 在每个大小上都检查了它们。</translation>
    </message>
    <message>
        <source>The values of the collective were not checked.</source>
        <translation>未检查集合通信的值。</translation>
    </message>
    <message>
        <source>The output has no counts of wrong values.</source>
        <translation>输出中没有错误值的计数。</translation>
    </message>
    <message>
        <source>Run a recent nccl-tests with -c 1.</source>
        <translation>请用较新的 nccl-tests 并加上 -c 1 运行。</translation>
    </message>
    <message>
        <source>out of place</source>
        <translation>非原地</translation>
    </message>
    <message>
        <source>in place</source>
        <translation>原地</translation>
    </message>
    <message>
        <source>Bus bandwidth</source>
        <translation>总线带宽</translation>
    </message>
    <message>
        <source>Where a size was run several times, the fastest is drawn.</source>
        <translation>同一大小运行了多次时，画出最快的一次。</translation>
    </message>
    <message>
        <source>Time of one collective</source>
        <translation>一次集合通信的时间</translation>
    </message>
    <message>
        <source>Peak bus bandwidth</source>
        <translation>峰值总线带宽</translation>
    </message>
    <message>
        <source>Algorithm bandwidth at the peak</source>
        <translation>峰值处的算法带宽</translation>
    </message>
    <message>
        <source>Peak bus bandwidth, in place</source>
        <translation>峰值总线带宽（原地）</translation>
    </message>
    <message>
        <source>Size at the peak</source>
        <translation>峰值处的大小</translation>
    </message>
    <message>
        <source>Latency, at {small}</source>
        <translation>延迟（{small}）</translation>
    </message>
    <message>
        <source>A message of {small} takes {time}.</source>
        <translation>{small} 的消息需要 {time}。</translation>
    </message>
    <message>
        <source>The bus bandwidth peaks at {peak}, with messages of {size}.</source>
        <translation>总线带宽的峰值为 {peak}，此时消息大小为 {size}。</translation>
    </message>
    <message>
        <source>Algorithm bandwidth is the size of a message divided by its time. Bus bandwidth scales that by how much each rank has to send, so that it can be compared with the speed of a link.</source>
        <translation>算法带宽是消息大小除以所用时间。总线带宽再按每个 rank 必须发送的数据量加以换算，因而可以与链路速度比较。</translation>
    </message>
    <message>
        <source>Rows that are incomplete, or whose time and bandwidth disagree, were left out: {count}.</source>
        <translation>不完整或时间与带宽不符的行已略去：{count} 行。</translation>
    </message>
    <message>
        <source>The output ends after the size {size}, before the test does.</source>
        <translation>输出在大小 {size} 之后就结束了，而测试尚未完成。</translation>
    </message>
    <message>
        <source>Either the paste is incomplete, or the next size hangs. The true peak may be higher.</source>
        <translation>要么粘贴不完整，要么下一个大小会挂起。真正的峰值可能更高。</translation>
    </message>
    <message>
        <source>If it hangs, run it again with NCCL_DEBUG=INFO, and then with NCCL_P2P_DISABLE=1.</source>
        <translation>如果是挂起，请先加 NCCL_DEBUG=INFO 再运行一次，然后试试 NCCL_P2P_DISABLE=1。</translation>
    </message>
    <message>
        <source>It broadcasts to all</source>
        <translation>它向所有 GPU 广播</translation>
    </message>
    <message>
        <source>All broadcast at once</source>
        <translation>所有 GPU 同时广播</translation>
    </message>
    <message>
        <source>GPUs {gpus} slow down when all GPUs copy at once.</source>
        <translation>所有 GPU 同时拷贝时，GPU {gpus} 会变慢。</translation>
    </message>
    <message>
        <source>nvbandwidth measured {low} to {high} between each of {count} GPUs and all its peers.</source>
        <translation>nvbandwidth 测得 {count} 个 GPU 各自与其所有对端之间为 {low} 到 {high}。</translation>
    </message>
    <message>
        <source>All these pairs at once, GB/s</source>
        <translation>这些 GPU 对同时拷贝，GB/s</translation>
    </message>
    <message>
        <source>Bisection</source>
        <translation>对分</translation>
    </message>
    <message>
        <source>Slowest pair, all at once</source>
        <translation>同时拷贝时最慢的一对</translation>
    </message>
    <message>
        <source>nvbandwidth measured {low} to {high} for pairs that all copy at once.</source>
        <translation>nvbandwidth 测得同时拷贝的各对为 {low} 到 {high}。</translation>
    </message>
    <message>
        <source>{file} holds no results that Warpscope knows. It reads its own result files, Chrome traces of the PyTorch profiler, SQLite exports of Nsight Systems, and the output of nvbandwidth (text or JSON), bandwidthTest (table, shmoo or CSV), p2pBandwidthLatencyTest, simpleP2P, nccl-tests, nvidia-smi -q and nvidia-smi topo -m.</source>
        <translation>{file} 中没有 Warpscope 能识别的结果。可读取的有：Warpscope 自己的结果文件、PyTorch 性能分析器的 Chrome 跟踪记录、Nsight Systems 导出的 SQLite，以及 nvbandwidth（文本或 JSON）、bandwidthTest（表格、shmoo 或 CSV）、p2pBandwidthLatencyTest、simpleP2P、nccl-tests、nvidia-smi -q 和 nvidia-smi topo -m 的输出。</translation>
    </message>
    <message>
        <source>The test stopped at its first direct copies, which points to the IOMMU or ACS.</source>
        <translation>测试停在了第一批直接拷贝处，这指向 IOMMU 或 ACS。</translation>
    </message>
    <message>
        <source>Copies through the host finished. Once peer access was on, the test was ended before it printed a result.</source>
        <translation>经主机中转的拷贝已完成。开启对等访问后，测试在输出结果之前就被终止了。</translation>
    </message>
    <message>
        <source>Copies through the host finished, and the output ends where peer access is turned on. Unless the paste is incomplete, direct copies hang.</source>
        <translation>经主机中转的拷贝已完成，而输出在开启对等访问处结束。除非粘贴不完整，否则就是直接拷贝挂起了。</translation>
    </message>
    <message>
        <source>{file} holds more outputs than the limit of {limit}.</source>
        <translation>{file} 中的输出数量超过了 {limit} 的上限。</translation>
    </message>
    <message>
        <source>all {count} NVLinks, {rate}</source>
        <translation>全部 {count} 条 NVLink，{rate}</translation>
    </message>
    <message>
        <source>{list}; {next}</source>
        <translation>{list}；{next}</translation>
    </message>
    <message>
        <source>Quoted, not measured: {names} ({sources}).</source>
        <translation>引用值，并非实测：{names}（{sources}）。</translation>
    </message>
    <message>
        <source>Dotted lines are quoted from {sources}, not measured.</source>
        <translation>点线引自 {sources}，并非实测。</translation>
    </message>
    <message>
        <source>With all its peers</source>
        <translation>与所有对端</translation>
    </message>
    <message>
        <source>Each GPU with all its peers at once</source>
        <translation>每个 GPU 同时与其所有对端</translation>
    </message>
    <message>
        <source>Each GPU to and from the host</source>
        <translation>每个 GPU 与主机之间</translation>
    </message>
    <message>
        <source>slowest pair</source>
        <translation>最慢的一对</translation>
    </message>
    <message>
        <source>fastest pair</source>
        <translation>最快的一对</translation>
    </message>
    <message>
        <source>From each GPU to the others</source>
        <translation>从每个 GPU 到其他 GPU</translation>
    </message>
    <message>
        <source>Its copies reach the host another way, so the link that it reports is a placeholder.</source>
        <translation>它的拷贝通过别的途径到达主机，因此它报告的链路只是占位值。</translation>
    </message>
    <message>
        <source>The output does not give them.</source>
        <translation>输出没有给出这些信息。</translation>
    </message>
    <message>
        <source>Run nvidia-smi -q on the host itself, with no -d.</source>
        <translation>请在宿主机上运行 nvidia-smi -q，不要加 -d。</translation>
    </message>
    <message>
        <source>Its link is x{lanes} of x{full}, at generation {now} of {best}, in the performance state {state}.</source>
        <translation>它的链路为 x{lanes}（最高 x{full}），第 {now} 代（最高第 {best} 代），性能状态为 {state}。</translation>
    </message>
    <message>
        <source>GPU {gpu} has {lanes} PCIe lanes.</source>
        <translation>GPU {gpu} 有 {lanes} 条 PCIe 通道。</translation>
    </message>
    <message>
        <source>Nothing needs doing. A laptop&apos;s maker chooses the lanes, and many wire only eight or four.</source>
        <translation>无需处理。笔记本的通道数由整机厂商决定，很多只接了八条或四条。</translation>
    </message>
    <message>
        <source>The PCIe link of GPU {gpu} is only x{lanes} of x{full}.</source>
        <translation>GPU {gpu} 的 PCIe 链路只有 x{lanes}，而最高为 x{full}。</translation>
    </message>
    <message>
        <source>See in the board&apos;s manual whether the slot has more lanes. If it has, and the link stays narrow under load, reseat the GPU and any riser.</source>
        <translation>请在主板手册中查看该插槽是否有更多通道。如果有，而链路在负载下仍然偏窄，请重新插好 GPU 和转接卡。</translation>
    </message>
    <message>
        <source>The PCIe link of GPU {gpu} runs at generation {now} of {best}, although the GPU is busy.</source>
        <translation>GPU {gpu} 虽然忙碌，其 PCIe 链路却只运行在第 {now} 代，而最高为第 {best} 代。</translation>
    </message>
    <message>
        <source>Look again while it copies data. If the link stays slow, reseat the GPU and any riser, and check the slot&apos;s setting in the BIOS.</source>
        <translation>请在它拷贝数据时再看一次。如果链路仍然很慢，请重新插好 GPU 和转接卡，并检查 BIOS 中该插槽的设置。</translation>
    </message>
    <message>
        <source>GPU {gpu} has all of its {lanes} PCIe lanes.</source>
        <translation>GPU {gpu} 的 {lanes} 条 PCIe 通道全部可用。</translation>
    </message>
    <message>
        <source>An idle link drops to a lower generation to save power, which is no fault.</source>
        <translation>空闲的链路会降到较低的代次以省电，这不是故障。</translation>
    </message>
    <message>
        <source>The count of replays since the GPU was reset is {count}. A replay resends a packet that arrived damaged.</source>
        <translation>GPU 重置以来的重传次数为 {count}。重传是把到达时已损坏的数据包再发一次。</translation>
    </message>
    <message>
        <source>See whether the count rises under load.</source>
        <translation>请观察该计数在负载下是否上升。</translation>
    </message>
    <message>
        <source>The PCIe link of GPU {gpu} has replayed a few packets.</source>
        <translation>GPU {gpu} 的 PCIe 链路重传过少量数据包。</translation>
    </message>
    <message>
        <source>The PCIe link of GPU {gpu} has replayed {count} packets.</source>
        <translation>GPU {gpu} 的 PCIe 链路已重传 {count} 个数据包。</translation>
    </message>
    <message>
        <source>If it does, reseat the GPU, or replace its riser.</source>
        <translation>如果上升，请重新插好 GPU，或更换转接卡。</translation>
    </message>
    <message>
        <source>Look for Xid errors in the kernel log. Reboot, and if it happens again, check the GPU&apos;s power and cooling.</source>
        <translation>请在内核日志中查找 Xid 错误。重启；如果再次发生，请检查该 GPU 的供电和散热。</translation>
    </message>
    <message>
        <source>nvidia-smi lists it, but cannot read it.</source>
        <translation>nvidia-smi 列出了它，但无法读取。</translation>
    </message>
    <message>
        <source>GPU {gpu} needs a reset.</source>
        <translation>GPU {gpu} 需要重置。</translation>
    </message>
    <message>
        <source>The driver asks for one, to recover from a fault.</source>
        <translation>驱动要求重置，以便从故障中恢复。</translation>
    </message>
    <message>
        <source>Link now</source>
        <translation>当前链路</translation>
    </message>
    <message>
        <source>Best link</source>
        <translation>最佳链路</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>重传</translation>
    </message>
    <message>
        <source>not PCIe</source>
        <translation>不是 PCIe</translation>
    </message>
    <message>
        <source>The GPUs and their PCIe links</source>
        <translation>各 GPU 及其 PCIe 链路</translation>
    </message>
    <message>
        <source>An idle GPU, as in the state P8, lowers its link&apos;s generation to save power.</source>
        <translation>空闲的 GPU（如处于 P8 状态）会降低链路的代次以省电。</translation>
    </message>
    <message>
        <source>nvidia-smi cannot reach a GPU.</source>
        <translation>nvidia-smi 无法访问某个 GPU。</translation>
    </message>
    <message>
        <source>It was unable to determine the device handle, as when a GPU has fallen off the bus.</source>
        <translation>它无法确定设备句柄，GPU 从总线上掉线时就会这样。</translation>
    </message>
    <message>
        <source>Only {count} of the {attached} GPUs are in the output.</source>
        <translation>输出中只有 {attached} 个 GPU 中的 {count} 个。</translation>
    </message>
    <message>
        <source>It is cut off, or was made with -i. Here the GPUs are numbered from 0, as they come.</source>
        <translation>它被截断了，或是用 -i 生成的。这里按出现顺序从 0 开始给 GPU 编号。</translation>
    </message>
    <message>
        <source>Paste all of nvidia-smi -q.</source>
        <translation>请粘贴 nvidia-smi -q 的全部输出。</translation>
    </message>
    <message>
        <source>The driver&apos;s version is {version}.</source>
        <translation>驱动版本为 {version}。</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Nearest NICs</source>
        <translation>最近的网卡</translation>
    </message>
    <message>
        <source>What is near each GPU</source>
        <translation>每个 GPU 附近有什么</translation>
    </message>
    <message>
        <source>There is one GPU.</source>
        <translation>只有一个 GPU。</translation>
    </message>
    <message>
        <source>The pairs of these {count} GPUs are joined by {kinds}.</source>
        <translation>这 {count} 个 GPU 两两之间的连接方式为 {kinds}。</translation>
    </message>
    <message>
        <source>Network adapters</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>{file}, line {line}: this row of the topology should have a connection to each of {count} GPUs.</source>
        <translation>{file} 第 {line} 行：拓扑的这一行应当给出与 {count} 个 GPU 中每一个的连接。</translation>
    </message>
    <message>
        <source>{file} is protected by a password.</source>
        <translation>{file} 有密码保护。</translation>
    </message>
    <message>
        <source>Delete that line. It belongs to the notebook or the page that the text came from.</source>
        <translation>请删除那一行。它属于这段文字所来自的笔记本或网页。</translation>
    </message>
    <message>
        <source>Type that line again. It has a character that is not ASCII, such as a curly quote, a full-width semicolon or a no-break space.</source>
        <translation>请重新输入那一行。其中有非 ASCII 字符，例如弯引号、全角分号或不换行空格。</translation>
    </message>
    <message>
        <source>Launch a kernel with three angle brackets, as in kernel&lt;&lt;&lt;blocks, threads&gt;&gt;&gt;(x).</source>
        <translation>启动核函数要用三层尖括号，如 kernel&lt;&lt;&lt;blocks, threads&gt;&gt;&gt;(x)。</translation>
    </message>
    <message>
        <source>Write {word} with two underscores on each side.</source>
        <translation>{word} 的两侧各要写两个下划线。</translation>
    </message>
    <message>
        <source>Only code on the GPU has threadIdx, blockIdx and their like. Mark a kernel with __global__.</source>
        <translation>只有 GPU 上的代码才有 threadIdx、blockIdx 等变量。请用 __global__ 标记核函数。</translation>
    </message>
    <message>
        <source>Add #include &lt;cstdio&gt; at the top.</source>
        <translation>请在开头加上 #include &lt;cstdio&gt;。</translation>
    </message>
    <message>
        <source>If this answers an exercise, choose that under Exercises, or add --exercise NAME.</source>
        <translation>如果这是某道练习的解答，请在“练习”中选择它，或加上 --exercise NAME。</translation>
    </message>
    <message>
        <source>This archive was not opened. Unpack it, and mark again.</source>
        <translation>这个压缩包未能打开。请解压后重新评分。</translation>
    </message>
    <message>
        <source>{file} unpacks to more than the limit of {limit}.</source>
        <translation>{file} 解压后超过了 {limit} 的上限。</translation>
    </message>
    <message>
        <source>The longest warp runs {value} instructions, summed over all launches.</source>
        <translation>最长的线程束执行了 {value} 条指令（各次启动之和）。</translation>
    </message>
    <message>
        <source>On average {value} of 32 lanes are active. Lanes idle most on {place}.</source>
        <translation>32 个通道中平均有 {value} 个活跃。{place}空闲的通道最多。</translation>
    </message>
    <message>
        <source>The task says what belongs in shared memory.</source>
        <translation>题目说明了哪些数据应当放在共享内存里。</translation>
    </message>
    <message>
        <source>{folder} is not an exercise: it has no {file}.</source>
        <translation>{folder} 不是练习：其中没有 {file}。</translation>
    </message>
    <message>
        <source>{folder} would be a folder, not an archive. Name a folder, and then zip it.</source>
        <translation>{folder} 会是一个文件夹，而不是压缩包。请指定文件夹，然后再压缩。</translation>
    </message>
    <message>
        <source>{folder} is not a folder.</source>
        <translation>{folder} 不是文件夹。</translation>
    </message>
    <message>
        <source>The kernel never ran.</source>
        <translation>核函数从未运行。</translation>
    </message>
    <message>
        <source>It is the only wrong element of {array}.</source>
        <translation>这是 {array} 中唯一错误的元素。</translation>
    </message>
    <message>
        <source>It is the first of {wrong} wrong elements. {array} has {count} in all.</source>
        <translation>这是 {wrong} 个错误元素中的第一个。{array} 共有 {count} 个元素。</translation>
    </message>
    <message>
        <source>{file} is a Rutherford–Boeing or Harwell–Boeing file, which is not read. Matrix collections offer Matrix Market files too.</source>
        <translation>{file} 是 Rutherford–Boeing 或 Harwell–Boeing 文件，无法读取。矩阵库通常也提供 Matrix Market 文件。</translation>
    </message>
    <message>
        <source>{file} is a MATLAB file, which is not read. Save the matrix as text, by writematrix(A, &apos;A.csv&apos;), or convert it by scipy.io.loadmat and scipy.io.mmwrite.</source>
        <translation>{file} 是 MATLAB 文件，无法读取。请用 writematrix(A, &apos;A.csv&apos;) 把矩阵存为文本，或用 scipy.io.loadmat 和 scipy.io.mmwrite 转换。</translation>
    </message>
    <message>
        <source>{file} is an HDF5 file, which is not read. Save the matrix by numpy.save.</source>
        <translation>{file} 是 HDF5 文件，无法读取。请用 numpy.save 保存矩阵。</translation>
    </message>
    <message>
        <source>{file} is compressed, but not by gzip. Unpack it first.</source>
        <translation>{file} 是压缩文件，但不是 gzip 格式。请先解压。</translation>
    </message>
    <message>
        <source>{gpu} has no tensor cores for {precision}, so expect no faster arithmetic than in fp32.</source>
        <translation>{gpu} 没有支持 {precision} 的张量核心，因此运算不会比 fp32 更快。</translation>
    </message>
    <message>
        <source>Trying another order</source>
        <translation>正在尝试另一种排序</translation>
    </message>
    <message>
        <source>Try --reorder rcm, which leaves about {share} of this run&apos;s tile products.</source>
        <translation>请试试 --reorder rcm，它只需要本次运行中约 {share} 的分块乘积。</translation>
    </message>
    <message>
        <source>{gpu} has no tensor cores, so it cannot gain from fp32-split, and multiplies in plain fp32.</source>
        <translation>{gpu} 没有张量核心，无法从 fp32-split 获益，因此以普通 fp32 相乘。</translation>
    </message>
    <message>
        <source>fp32-split needs compute capability 8.0 or later, so on {gpu} it multiplies in plain fp32.</source>
        <translation>fp32-split 需要计算能力 8.0 或更高，因此在 {gpu} 上以普通 fp32 相乘。</translation>
    </message>
    <message>
        <source>fp32-split needs tiles of 32 or more, so this run multiplies in plain fp32.</source>
        <translation>fp32-split 需要不小于 32 的分块，因此本次运行以普通 fp32 相乘。</translation>
    </message>
    <message>
        <source>fp32-split gains nothing here: it takes {split}, and plain fp32 {plain}.</source>
        <translation>fp32-split 在这里没有收益：它需要 {split}，而普通 fp32 需要 {plain}。</translation>
    </message>
    <message>
        <source>fp32-split gains nothing here: it takes {split}, and plain fp32 {plain}. It needs three products, and with fp32 sums a GeForce card&apos;s tensor cores have only two to four times its fp32 rate.</source>
        <translation>fp32-split 在这里没有收益：它需要 {split}，而普通 fp32 需要 {plain}。它要做三次乘法，而以 fp32 累加时，GeForce 显卡的张量核心速率只有其 fp32 速率的二到四倍。</translation>
    </message>
    <message>
        <source>The host takes {time} to issue them, with no wait in between.</source>
        <translation>主机发出它们耗时 {time}，中间没有等待。</translation>
    </message>
    <message>
        <source>The host takes {time} to issue them, in {runs} unbroken runs.</source>
        <translation>主机发出它们耗时 {time}，分为 {runs} 串连续的启动。</translation>
    </message>
    <message>
        <source>A profiler slows the host, so the untraced program would gain less.</source>
        <translation>性能分析器会拖慢主机，所以未被跟踪的程序收益会小一些。</translation>
    </message>
    <message>
        <source>With these changes, a replay of the trace still takes {predicted}.</source>
        <translation>做了这些改动后，重放跟踪记录仍需 {predicted}。</translation>
    </message>
    <message>
        <source>With these changes, a replay of the trace takes {predicted} instead of {total}, which saves {difference}.</source>
        <translation>做了这些改动后，重放跟踪记录需要 {predicted} 而不是 {total}，可节省 {difference}。</translation>
    </message>
    <message>
        <source>With these changes, a replay of the trace takes {predicted} instead of {total}, which is {difference} longer.</source>
        <translation>做了这些改动后，重放跟踪记录需要 {predicted} 而不是 {total}，多出 {difference}。</translation>
    </message>
    <message>
        <source>An upload is a host-to-device (H2D) copy, and a download is a device-to-host (D2H) copy. Both cross the PCIe link, unless the GPU is integrated and shares the host&apos;s memory, as on GB10 and Jetson. Every copy also has a fixed cost, its latency, which is nearly all the time of a small copy. So the bandwidth climbs with the size, until the link becomes the limit.</source>
        <translation>上传是主机到设备（H2D）的拷贝，下载是设备到主机（D2H）的拷贝。两者都要经过 PCIe 链路，除非 GPU 是集成的、与主机共用内存，如 GB10 和 Jetson。每次拷贝还有一份固定开销，即延迟；小拷贝的时间几乎全花在这上面。所以带宽随大小上升，直到链路成为瓶颈。</translation>
    </message>
    <message>
        <source>**ECC** (error-correcting code) repairs a flipped bit in GPU memory, and detects worse errors. The GPU takes memory that keeps failing out of use, by retiring a page or remapping a row. A few corrected errors are no fault, but an uncorrectable one is.</source>
        <translation>**ECC** （纠错码）能修复显存中翻转的一位，并检测更严重的错误。GPU 通过停用一页或重映射一行，把反复出错的显存撤出使用。少量已纠正的错误不算故障，但无法纠正的错误是故障。</translation>
    </message>
    <message>
        <source>Uploads and downloads slow each other down when they use the PCIe link at the same time, and on a GPU with one copy engine they take turns. However many streams you add, the total therefore stays above the time of one copy alone.</source>
        <translation>上传和下载同时使用 PCIe 链路时会互相拖慢；在只有一个拷贝引擎的 GPU 上，它们只能轮流进行。因此无论增加多少个流，总耗时都高于单独一次拷贝的耗时。</translation>
    </message>
    <message>
        <source>On a GPU, the **Speed** sheet sets the whole solve against diagonalising with cuSOLVER, at several sizes. The chain is the best case. Set System to Crystal: in three dimensions a site has far more neighbours within the same distance, so X fills in, and little can be skipped at these sizes. SP2 may still win there, because matrix products suit a GPU better than diagonalising does.</source>
        <translation>在 GPU 上， **速度** 页在多个规模下比较完整求解与用 cuSOLVER 对角化。链是最有利的情形。把“体系”设为晶体：在三维中，同样距离内的邻居多得多，X 会被填满，在这些规模下几乎没有什么可以跳过。SP2 在那里仍可能获胜，因为矩阵乘法比对角化更适合 GPU。</translation>
    </message>
    <message>
        <source>The error ‖X² − X‖ falls quadratically until skipping or rounding keeps it from falling further, and the run stops there. The **Accuracy** sheet compares the results at other thresholds with the answer from diagonalising. Set the error that you can accept, and the run finds τ for you.</source>
        <translation>误差 ‖X² − X‖ 以二次收敛的速度下降，直到因跳过或舍入而无法再降，运行随即停止。 **准确度** 页将其他阈值下的结果与对角化的结果作比较。设定你能接受的误差，运行就会替你找到 τ。</translation>
    </message>
    <message>
        <source>Tensor cores do not multiply fp32. **fp32-split** cuts each float into a high and a low fp16 number, and adds three products of those pieces. That is about as accurate as fp32, and faster wherever the tensor cores have more than three times the fp32 rate. The run says so if this GPU gains nothing.</source>
        <translation>张量核心不能做 fp32 乘法。 **fp32-split** 把每个单精度数拆成高、低两个 fp16 数，再把这些片段的三个乘积相加。其准确度与 fp32 相当；只要张量核心的速率超过 fp32 的三倍，它就更快。如果这个 GPU 没有收益，运行结果会说明。</translation>
    </message>
    <message>
        <source>WSL does not migrate pages on demand, so there prefetching, advice and oversubscription are skipped. An integrated GPU, such as GB10, shares the host&apos;s memory, so its pages have nowhere to migrate to.</source>
        <translation>WSL 不会按需迁移页面，因此在那里会跳过预取、建议和超额分配。GB10 等集成 GPU 与主机共用内存，它的页面无处可迁。</translation>
    </message>
    <message>
        <source>Adding two vectors moves three numbers for each addition, so memory bandwidth sets its speed. GPU memory is much faster than the CPU&apos;s, but using it has two costs. A kernel launch takes microseconds, which is enough for the CPU to finish a short vector. And the data must be copied to the GPU and back, usually over a PCIe link, which is slower than either memory.</source>
        <translation>两个向量相加时，每做一次加法要传输三个数，因此速度取决于内存带宽。显存远快于 CPU 的内存，但使用它有两项代价：启动一次核函数要花几微秒，这段时间 CPU 已能算完一个短向量；而且数据必须拷到 GPU 再拷回来，通常要经过 PCIe 链路，它比两种内存都慢。</translation>
    </message>
    <message>
        <source>Use {precision}: SP2 then finds P in {other}, and cuSOLVER in {dense}. This run takes {time}, with {error}.</source>
        <translation>请用 {precision}：SP2 这时用 {other} 求出 P，而 cuSOLVER 需要 {dense}。本次运行用了 {time}，{error}。</translation>
    </message>
    <message>
        <source>The GPU has no room for H beside X and X², so the whole solve was not timed.</source>
        <translation>GPU 在 X 和 X² 之外放不下 H，因此没有测量完整求解的时间。</translation>
    </message>
    <message>
        <source>The bus bandwidth collapses with large messages, from {peak} to {last}.</source>
        <translation>消息较大时总线带宽骤降，从 {peak} 降到 {last}。</translation>
    </message>
    <message>
        <source>A healthy curve levels off, and does not fall.</source>
        <translation>正常的曲线会趋于平稳，而不会下降。</translation>
    </message>
    <message>
        <source>Run it again on an idle machine, with NCCL_DEBUG=INFO. Between hosts, look for dropped packets.</source>
        <translation>请在空闲的机器上加 NCCL_DEBUG=INFO 再运行一次。跨主机时，请查看是否有丢包。</translation>
    </message>
    <message>
        <source>The speed of GPU {gpu} to the host was not checked.</source>
        <translation>未检查 GPU {gpu} 与主机之间的速度。</translation>
    </message>
    <message>
        <source>This model&apos;s board joins every pair by NVLink.</source>
        <translation>该型号的基板用 NVLink 连接每一对 GPU。</translation>
    </message>
    <message>
        <source>Every pair has only {most} of its {all} NVLinks.</source>
        <translation>每一对 GPU 都只有 {all} 条 NVLink 中的 {most} 条。</translation>
    </message>
    <message>
        <source>That happens when one of the board&apos;s NVSwitches is down.</source>
        <translation>基板上的某个 NVSwitch 失效时就会这样。</translation>
    </message>
    <message>
        <source>The PCIe link of GPU {gpu} is limited to generation {best}.</source>
        <translation>GPU {gpu} 的 PCIe 链路被限制在第 {best} 代。</translation>
    </message>
    <message>
        <source>This GPU and this machine both support a faster generation.</source>
        <translation>这个 GPU 和这台机器都支持更快的代次。</translation>
    </message>
    <message>
        <source>Check the slot&apos;s setting in the BIOS, and any riser.</source>
        <translation>请检查 BIOS 中该插槽的设置，以及转接卡。</translation>
    </message>
    <message>
        <source>GPU {gpu} has not joined its NVLink fabric.</source>
        <translation>GPU {gpu} 尚未加入其 NVLink 互连网络。</translation>
    </message>
    <message>
        <source>The fabric&apos;s state is In Progress. Until it is complete, CUDA fails with error 802.</source>
        <translation>互连网络的状态为 In Progress。在它完成之前，CUDA 会以错误 802 失败。</translation>
    </message>
    <message>
        <source>Check that Fabric Manager runs, and that its version is the driver&apos;s.</source>
        <translation>请确认 Fabric Manager 正在运行，且其版本与驱动一致。</translation>
    </message>
    <message>
        <source>nvidia-smi cannot reach the driver.</source>
        <translation>nvidia-smi 无法连接驱动。</translation>
    </message>
    <message>
        <source>The driver is not loaded, or its version is not that of its libraries.</source>
        <translation>驱动未加载，或其版本与配套的库不一致。</translation>
    </message>
    <message>
        <source>Reboot if the driver was updated. Otherwise install it again for this kernel.</source>
        <translation>如果更新过驱动，请重启。否则请为当前内核重新安装驱动。</translation>
    </message>
    <message>
        <source>the PyTorch profiler</source>
        <translation>PyTorch 性能分析器</translation>
    </message>
    <message>
        <source>Every pair has {most} NVLinks, which is probably too few.</source>
        <translation>每一对 GPU 都有 {most} 条 NVLink，这很可能偏少。</translation>
    </message>
    <message>
        <source>No known board has that number, and the next has {all}.</source>
        <translation>没有已知的基板是这个数目，再往上的一种是 {all} 条。</translation>
    </message>
    <message>
        <source>The text goes tool by tool, so the machines were taken to be in the same order for each tool.</source>
        <translation>这段文本按工具依次排列，因此假定各台机器在每个工具中的顺序相同。</translation>
    </message>
    <message>
        <source>Its pairs have only {own} NVLinks, where the others&apos; have {usual}.</source>
        <translation>它的每对 GPU 只有 {own} 条 NVLink，而其他机器有 {usual} 条。</translation>
    </message>
    <message>
        <source>The machines have as many GPUs, of the same model.</source>
        <translation>这些机器的 GPU 数量和型号都相同。</translation>
    </message>
    <message>
        <source>This output could not be matched with a machine.</source>
        <translation>无法确定这份输出属于哪台机器。</translation>
    </message>
    <message>
        <source>The text goes tool by tool, but has more outputs of one tool than of another.</source>
        <translation>文本按工具排列，但各工具的输出份数不同。</translation>
    </message>
    <message>
        <source>Paste the outputs machine by machine, or with the prompts that name the hosts.</source>
        <translation>请按机器依次粘贴输出，或连同带主机名的提示符一起粘贴。</translation>
    </message>
    <message>
        <source>Most NVLinks of a pair</source>
        <translation>一对 GPU 最多的 NVLink 数</translation>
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
    <message>
        <source>Show the legend</source>
        <translation>显示图例</translation>
    </message>
    <message>
        <source>X axis</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Y axis</source>
        <translation>纵轴</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::ChartView</name>
    <message>
        <source>Click to see its code.</source>
        <translation>点击查看其代码。</translation>
    </message>
    <message>
        <source>Clicking here needs a live run. Choose the CPU or a GPU in the device menu.</source>
        <translation>点击此处需要实时运行。请在设备菜单中选择 CPU 或 GPU。</translation>
    </message>
    <message>
        <source>Click to sort.</source>
        <translation>点击可排序。</translation>
    </message>
    <message>
        <source>Click to see it on the timeline.</source>
        <translation>点击可在时间线上查看。</translation>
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
    <message>
        <source>Open a folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Type a name…</source>
        <translation>输入名称…</translation>
    </message>
    <message>
        <source>A name; * stands for any text</source>
        <translation>名称；* 代表任意文本</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>系数</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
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
        <source>These are recordings, so the controls stop only at recorded values.</source>
        <translation>这些是录制结果，因此控件只能停在已录制的值上。</translation>
    </message>
    <message>
        <source>These are recordings. The grey controls were recorded with only one value.</source>
        <translation>这些是录制结果。灰色控件只录制了一个值。</translation>
    </message>
    <message>
        <source>This is a saved run. Choose a device to return to the editor.</source>
        <translation>这是已保存的运行。选择一个设备即可回到编辑器。</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::CoursePage</name>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>已完成：%1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>At step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>You have finished the course</source>
        <translation>你已学完全部课程</translation>
    </message>
    <message>
        <source>Try a program of your own in the lab</source>
        <translation>到实验室里试试你自己的程序</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一节课程</translation>
    </message>
    <message>
        <source>Next exercise</source>
        <translation>下一道练习</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>开始</translation>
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
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::EditorPane</name>
    <message>
        <source>Count and check</source>
        <translation>计数并检查</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>侧边栏</translation>
    </message>
    <message>
        <source>Load the file</source>
        <translation>载入文件</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Ctrl+Tab leaves the editor.</source>
        <translation>按 Ctrl+Tab 离开编辑器。</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Run it in the interpreter, which counts every request and looks for races</source>
        <translation>在解释器中运行，统计每次请求并查找数据竞争</translation>
    </message>
    <message>
        <source>Arguments, the compiler, the explanation and earlier runs</source>
        <translation>命令行参数、编译器、说明和以前的运行</translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1（未保存）</translation>
    </message>
    <message>
        <source>The file was changed in another program. Saving would replace those changes.</source>
        <translation>该文件已在其他程序中被修改。保存会覆盖那些修改。</translation>
    </message>
    <message>
        <source>Opening a program does not run it. If you trust it, press Run (Ctrl+R).</source>
        <translation>打开程序并不会运行它。如果信任它，请按“运行”（Ctrl+R）。</translation>
    </message>
    <message>
        <source>This text was not saved last time. Press Run (Ctrl+R) to run it.</source>
        <translation>这段文本上次没有保存。按“运行”（Ctrl+R）即可运行。</translation>
    </message>
    <message>
        <source>The file was changed in another program. Press Run (Ctrl+R) to run it.</source>
        <translation>该文件已在其他程序中被修改。按“运行”（Ctrl+R）即可运行。</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Open an exercise&apos;s folder…</source>
        <translation>打开练习文件夹…</translation>
    </message>
    <message>
        <source>Open an exercise</source>
        <translation>打开练习</translation>
    </message>
    <message>
        <source>Press Check (Ctrl+R) to try this text.</source>
        <translation>按“检查”（Ctrl+R）来测试这段代码。</translation>
    </message>
    <message>
        <source>Check (Ctrl+R) runs the exercise&apos;s own code too. Press it if you trust the folder.</source>
        <translation>“检查”（Ctrl+R）也会运行练习自带的代码。确认信任该文件夹后再按。</translation>
    </message>
    <message>
        <source>A header was changed in another program. Press Run (Ctrl+R) to run with it.</source>
        <translation>某个头文件已被其他程序修改。按“运行”（Ctrl+R）即可用它运行。</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::ExplanationView</name>
    <message>
        <source>Explanation</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>This page has no explanation of its own. Choose an experiment on the left to read one.</source>
        <translation>本页没有自己的讲解。请在左侧选择一个实验来阅读。</translation>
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
    <message>
        <source>Text is set in 8 points at this size. As a PNG it has %1 × %2 pixels.</source>
        <translation>在此尺寸下字号为 8 磅。PNG 为 %1 × %2 像素。</translation>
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
        <source>Write a report</source>
        <translation>生成报告</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>These traces are of different ranks. To see them as one job, open their folder.</source>
        <translation>这些跟踪记录属于不同的 rank。要把它们作为一个作业查看，请打开其文件夹。</translation>
    </message>
    <message>
        <source>Results, traces, lessons and inputs (%1)</source>
        <translation>结果、跟踪记录、课程和输入文件 (%1)</translation>
    </message>
    <message>
        <source>Open a folder with a trace for each rank</source>
        <translation>打开每个 rank 各有一份跟踪记录的文件夹</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::FindBar</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Find (Ctrl+F)</source>
        <translation>查找（Ctrl+F）</translation>
    </message>
    <message>
        <source>Previous match (Shift+Enter)</source>
        <translation>上一个匹配项（Shift+Enter）</translation>
    </message>
    <message>
        <source>Next match (Enter)</source>
        <translation>下一个匹配项（Enter）</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::FindingsView</name>
    <message>
        <source>Show on the timeline</source>
        <translation>在时间线上显示</translation>
    </message>
    <message>
        <source>Go to the line</source>
        <translation>转到该行</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::Home</name>
    <message>
        <source>Start here</source>
        <translation>从这里开始</translation>
    </message>
    <message>
        <source>The course</source>
        <translation>课程目录</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::LiveModel</name>
    <message>
        <source>Starting the engine…</source>
        <translation>正在启动引擎…</translation>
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
        <source>Its GPUs: %1</source>
        <translation>它的 GPU：%1</translation>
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
    <message>
        <source>Open in the lab</source>
        <translation>在实验室中打开</translation>
    </message>
    <message>
        <source>Edit and run these kernels, with or without a GPU</source>
        <translation>编辑并运行这些核函数，有无 GPU 均可</translation>
    </message>
    <message>
        <source>The charts show an earlier run. Press Run (Ctrl+R).</source>
        <translation>图表显示的是较早的一次运行。请按“运行”（Ctrl+R）。</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::Presenter</name>
    <message>
        <source>Leave (Esc)</source>
        <translation>退出 (Esc)</translation>
    </message>
    <message>
        <source>Notes (N)</source>
        <translation>备注 (N)</translation>
    </message>
    <message>
        <source>Copy this lesson</source>
        <translation>复制本课程</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::ProgramFiles</name>
    <message>
        <source>Open a program</source>
        <translation>打开程序</translation>
    </message>
    <message>
        <source>CUDA source (*.cu)</source>
        <translation>CUDA 源文件 (*.cu)</translation>
    </message>
    <message>
        <source>Save the program</source>
        <translation>保存程序</translation>
    </message>
    <message>
        <source>%1 in the lab has changes that are not saved.</source>
        <translation>实验室中的 %1 有未保存的修改。</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::QuestionPanel</name>
    <message>
        <source>We said: %1</source>
        <translation>我们的预测：%1</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>输入一个数</translation>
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
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::RecordDialog</name>
    <message>
        <source>Record</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Record a program</source>
        <translation>录制程序</translation>
    </message>
    <message>
        <source>Runs a shell command on this machine, and opens a trace of its CUDA work. The program needs no change.</source>
        <translation>在本机上运行一条 shell 命令，并打开其 CUDA 工作的跟踪记录。程序无需改动。</translation>
    </message>
    <message>
        <source>Runs a shell command on %1, and opens a trace of its CUDA work. The program needs no change.</source>
        <translation>在 %1 上运行一条 shell 命令，并打开其 CUDA 工作的跟踪记录。程序无需改动。</translation>
    </message>
    <message>
        <source>The time from the start of the program to the start of the recording</source>
        <translation>从程序启动到开始录制的时间</translation>
    </message>
    <message>
        <source>Until the program ends</source>
        <translation>直到程序结束</translation>
    </message>
    <message>
        <source>The program&apos;s output</source>
        <translation>程序的输出</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>That file exists already. Choose another name.</source>
        <translation>该文件已存在。请另选一个名称。</translation>
    </message>
    <message>
        <source>The program is running.</source>
        <translation>程序正在运行。</translation>
    </message>
    <message>
        <source>The program was asked to stop.</source>
        <translation>已请求程序停止。</translation>
    </message>
    <message>
        <source>The program failed with status %1. What was recorded is open in the window.</source>
        <translation>程序失败，状态码为 %1。已录制的内容已在窗口中打开。</translation>
    </message>
    <message>
        <source>Nothing was recorded. The output above says why.</source>
        <translation>没有录制到任何内容。原因见上方的输出。</translation>
    </message>
    <message>
        <source>The recording is open in the window. The program is still running.</source>
        <translation>录制结果已在窗口中打开。程序仍在运行。</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>强制终止</translation>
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
        <source>the defaults</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>closest to the run compared</source>
        <translation>与所比较的运行最接近的设置</translation>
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
</context>
<context>
    <name>warpscope::gui::StartPage</name>
    <message>
        <source>See what a GPU really does</source>
        <translation>看看 GPU 究竟在做什么</translation>
    </message>
    <message>
        <source>Run the health check</source>
        <translation>运行健康检查</translation>
    </message>
    <message>
        <source>See a recorded check</source>
        <translation>查看录制的检查</translation>
    </message>
    <message>
        <source>Choose a way in, or move the slider and watch the charts follow.</source>
        <translation>选择一个入口，或拖动滑块，看图表随之变化。</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一项：%1</translation>
    </message>
    <message>
        <source>See the course</source>
        <translation>查看课程目录</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Begin the first lesson</source>
        <translation>开始第一节课程</translation>
    </message>
    <message>
        <source>Learn CUDA</source>
        <translation>学习 CUDA</translation>
    </message>
    <message>
        <source>Open a PyTorch or Nsight Systems trace to see where the time goes, or a .cu file to see what each warp does.</source>
        <translation>打开 PyTorch 或 Nsight Systems 的跟踪文件，看时间花在哪里；或打开 .cu 文件，看每个线程束在做什么。</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Record a program…</source>
        <translation>录制程序…</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Understand my program</source>
        <translation>理解我的程序</translation>
    </message>
    <message>
        <source>Add a machine…</source>
        <translation>添加机器…</translation>
    </message>
    <message>
        <source>Check this machine</source>
        <translation>检查这台机器</translation>
    </message>
    <message>
        <source>Looking for a GPU…</source>
        <translation>正在查找 GPU…</translation>
    </message>
    <message>
        <source>You can check another machine, over ssh or Slurm.</source>
        <translation>你可以通过 ssh 或 Slurm 检查另一台机器。</translation>
    </message>
    <message>
        <source>Tests that each GPU works, gets the full speed of its link, and can reach the others.</source>
        <translation>测试每个 GPU 能否正常工作、链路是否达到全速，以及能否访问其他 GPU。</translation>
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
        <source>%1 of %2 runs are done.</source>
        <translation>已完成 %1 次，共 %2 次。</translation>
    </message>
    <message>
        <source>The other parameters stay as they are on the page.</source>
        <translation>其他参数与页面上保持一致。</translation>
    </message>
    <message>
        <source>Metric to draw</source>
        <translation>要绘制的指标</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::TaskPane</name>
    <message>
        <source>Task</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Try the program on every case (Ctrl+R)</source>
        <translation>用每个用例测试程序 (Ctrl+R)</translation>
    </message>
    <message>
        <source>Save a copy to hand in…</source>
        <translation>另存一份用于提交…</translation>
    </message>
    <message>
        <source>Take the text of a file…</source>
        <translation>载入某个文件的内容…</translation>
    </message>
    <message>
        <source>Open a program</source>
        <translation>打开程序</translation>
    </message>
    <message>
        <source>CUDA source (*.cu)</source>
        <translation>CUDA 源文件 (*.cu)</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>教师</translation>
    </message>
    <message>
        <source>Copy the exercise to change it…</source>
        <translation>复制练习并修改…</translation>
    </message>
    <message>
        <source>Choose where to put the copy</source>
        <translation>选择副本的存放位置</translation>
    </message>
    <message>
        <source>Hand it out without the solution…</source>
        <translation>分发不含参考答案的练习…</translation>
    </message>
    <message>
        <source>Choose where to put the handout</source>
        <translation>选择分发文件的存放位置</translation>
    </message>
    <message>
        <source>%1 has the exercise without its solution and hidden cases.</source>
        <translation>%1 中是不含参考答案和隐藏用例的练习。</translation>
    </message>
    <message>
        <source>Making %1…</source>
        <translation>正在生成 %1…</translation>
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
    <message>
        <source>Copy a lesson to change it</source>
        <translation>复制课程并修改</translation>
    </message>
    <message>
        <source>A recorded lesson…</source>
        <translation>已录制的课程…</translation>
    </message>
    <message>
        <source>Copy this lesson</source>
        <translation>复制本课程</translation>
    </message>
    <message>
        <source>Lesson (*.md)</source>
        <translation>课程 (*.md)</translation>
    </message>
    <message>
        <source>Present a lesson</source>
        <translation>演示课程</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::TimelineBar</name>
    <message>
        <source>By engine</source>
        <translation>按引擎</translation>
    </message>
    <message>
        <source>Critical path</source>
        <translation>关键路径</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Shows one row for each copy or compute engine, instead of one for each stream</source>
        <translation>每个拷贝引擎或计算引擎显示一行，而非每个流一行</translation>
    </message>
    <message>
        <source>Highlights the chain of dependent operations that sets the total time</source>
        <translation>突出显示决定总时间的那条依赖操作链</translation>
    </message>
    <message>
        <source>Replays the visible part of the timeline in slow motion</source>
        <translation>慢速回放时间线的可见部分</translation>
    </message>
    <message>
        <source>What if twice as fast?</source>
        <translation>假如快一倍？</translation>
    </message>
    <message>
        <source>Click a kernel to see what launched it, or a range to see its kernels.</source>
        <translation>点击核函数可查看是什么启动了它，点击区间可查看它的核函数。</translation>
    </message>
</context>
<context>
    <name>warpscope::gui::TimelineNavigator</name>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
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
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>All GPUs together</source>
        <translation>所有 GPU 一起</translation>
    </message>
    <message>
        <source>Two workers sharing the GPU</source>
        <translation>两个工作线程共用 GPU</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>录制</translation>
    </message>
</context>
</TS>
