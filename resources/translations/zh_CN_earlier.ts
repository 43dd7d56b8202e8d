<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Sentences that have been reworded, and that results of earlier releases still hold. -->
<TS version="2.1" language="zh_CN">
<context>
    <name>engine</name>
    <message>
        <source>The output would overwrite the input.</source>
        <translation>输出会覆盖输入。</translation>
    </message>
    <message>
        <source>This size does not fit: it needs {needed} on the card, and {free} is free.</source>
        <translation>此规模过大：需要 {needed} 显存，可用 {free}。</translation>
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
        <source>Cannot catch standard output: {cause}.</source>
        <translation>无法捕获标准输出：{cause}。</translation>
    </message>
    <message>
        <source>Wrong result from "{variant}", so it has no speed.</source>
        <translation>“{variant}”的结果有误，因此不给出速度。</translation>
    </message>
    <message>
        <source>Comparing cards needs a GPU.</source>
        <translation>比较显卡需要 GPU。</translation>
    </message>
    <message>
        <source>A copy holds its source and its target in a cache, so the speed begins to fall at half of each cache's size.</source>
        <translation>拷贝的源和目标都占用缓存，因此数据量达到各级缓存的一半时，速度就开始下降。</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>所有显卡</translation>
    </message>
    <message>
        <source>When the monitor ends by itself.</source>
        <translation>监测多久后自动结束。</translation>
    </message>
    <message>
        <source>the card's</source>
        <translation>同显卡</translation>
    </message>
    <message>
        <source>Trying the other ways</source>
        <translation>正在尝试其他方式</translation>
    </message>
    <message>
        <source>"{way}" was left out. {why}</source>
        <translation>已略过“{way}”。{why}</translation>
    </message>
    <message>
        <source>The card's own NUMA node was not compared. {why}</source>
        <translation>未与显卡所在的 NUMA 节点比较。{why}</translation>
    </message>
    <message>
        <source>Copies of {size}, over and over</source>
        <translation>反复拷贝 {size}</translation>
    </message>
    <message>
        <source>In {time} of checked copies, the speed has not fallen below {first}.</source>
        <translation>在 {time} 经校验的拷贝中，速度从未低于 {first}。</translation>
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
        <source>Within the card</source>
        <translation>显卡内部</translation>
    </message>
    <message>
        <source>half the memory's pin rate, {rate}</source>
        <translation>显存引脚带宽的一半，{rate}</translation>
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
        <source>Pinned memory uploads {size} at {rate}: {share} of the link's raw rate, and {gain} the speed of pageable memory.</source>
        <translation>锁页内存上传 {size} 的速度为 {rate}：达到链路原始速率的 {share}，是可分页内存的 {gain}。</translation>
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
        <source>Cards {cards} share a way to the host's memory.</source>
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
        <source>That may be the machine's design. Spread jobs that copy much over cards that do not share.</source>
        <translation>这可能是机器本身的设计。请将拷贝量大的任务分散到不共用链路的显卡上。</translation>
    </message>
    <message>
        <source>Cards {cards} slow down when all copy at once, but share no uplink.</source>
        <translation>显卡 {cards} 在全部同时拷贝时变慢，但并未共用上行链路。</translation>
    </message>
    <message>
        <source>No one other card slows them, so the host's memory is likely the limit.</source>
        <translation>没有哪一张显卡会单独拖慢它们，因此瓶颈很可能是主机内存。</translation>
    </message>
    <message>
        <source>See that all memory channels are filled.</source>
        <translation>请确认所有内存通道都已插上内存。</translation>
    </message>
    <message>
        <source>Card {card} uploads at {up} and downloads at {down}. There is no other card to copy beside it.</source>
        <translation>显卡 {card} 上传速度为 {up}，下载速度为 {down}。没有其他显卡可与它同时拷贝。</translation>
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
        <source>From NUMA node {node}, uploads have {up} and downloads {down} of the speed from the card's own node.</source>
        <translation>使用 NUMA 节点 {node} 时，上传和下载速度分别为使用显卡所在节点时的 {up} 和 {down}。</translation>
    </message>
    <message>
        <source>Pinned memory on both nodes was timed in turn.</source>
        <translation>对两个节点上的锁页内存轮流计时。</translation>
    </message>
    <message>
        <source>Start your program on the card's node, as by numactl.</source>
        <translation>请在显卡所在节点上启动程序，例如使用 numactl。</translation>
    </message>
    <message>
        <source>Pinned, card's node</source>
        <translation>锁页，显卡所在节点</translation>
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
        <source>Timing every stream count in turn</source>
        <translation>正在依次为各流数计时</translation>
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
        <source>With {k} at once, the kernels get through {gain} as much work as one at a time. This card's best is {best}, with {count}.</source>
        <translation>{k} 个核函数同时运行时，吞吐量是逐个运行的 {gain}。本显卡在 {count} 个时最佳，达 {best}。</translation>
    </message>
    <message>
        <source>Four bytes to a number, or eight.</source>
        <translation>每个数占四字节还是八字节。</translation>
    </message>
    <message>
        <source>Pin rate: {rate}</source>
        <translation>引脚带宽：{rate}</translation>
    </message>
    <message>
        <source>The cards in this machine</source>
        <translation>本机的显卡</translation>
    </message>
    <message>
        <source>How each two cards are joined</source>
        <translation>显卡两两之间的连接方式</translation>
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
        <source>Keep to the card's limit of {most}, and launch more blocks.</source>
        <translation>不要超过显卡的上限 {most}，改为启动更多线程块。</translation>
    </message>
    <message>
        <source>Ask cudaMemGetInfo what is free, and work in pieces.</source>
        <translation>用 cudaMemGetInfo 查询可用显存，并分批处理。</translation>
    </message>
    <message>
        <source>Cards count from 0 to one less than cudaGetDeviceCount.</source>
        <translation>显卡编号从 0 到 cudaGetDeviceCount 减一。</translation>
    </message>
    <message>
        <source>The destination comes first. cudaMemcpyDefault finds the direction by itself.</source>
        <translation>目标参数在前。cudaMemcpyDefault 会自动判断方向。</translation>
    </message>
    <message>
        <source>No call objects, yet {count} elements are wrong. Check the answer, or run compute-sanitizer.</source>
        <translation>没有任何调用报错，却有 {count} 个元素出错。请校验结果，或运行 compute-sanitizer。</translation>
    </message>
    <message>
        <source>The next synchronise returns {code}: {meaning}. Check what it returns.</source>
        <translation>下一次同步返回 {code}：{meaning}。请检查其返回值。</translation>
    </message>
    <message>
        <source>Of {all} mistakes made on purpose, CUDA reported {reported}, and {silent} gave a wrong result in silence. Every cure then worked.</source>
        <translation>故意犯下的 {all} 个错误中，CUDA 报告了 {reported} 个，有 {silent} 个悄然给出错误结果。各项修正随后均已奏效。</translation>
    </message>
    <message>
        <source>Of the data, the grid and its blocks.</source>
        <translation>数据、网格及其线程块的维数。</translation>
    </message>
    <message>
        <source>A block's threads along x.</source>
        <translation>线程块在 x 方向的线程数。</translation>
    </message>
    <message>
        <source>A block's threads along y.</source>
        <translation>线程块在 y 方向的线程数。</translation>
    </message>
    <message>
        <source>A block's threads along z.</source>
        <translation>线程块在 z 方向的线程数。</translation>
    </message>
    <message>
        <source>{blocks} blocks of {each} threads cover {elements} elements, with {spare} threads to spare. They ran on {used} of the card's {all} multiprocessors.</source>
        <translation>{blocks} 个线程块（每块 {each} 个线程）覆盖 {elements} 个元素，多出 {spare} 个线程。它们用到了显卡 {all} 个多处理器中的 {used} 个。</translation>
    </message>
    <message>
        <source>Came as</source>
        <translation>到达顺序</translation>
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
        <source>Occupancy, as the runtime works it out</source>
        <translation>运行时算出的占用率</translation>
    </message>
    <message>
        <source>index = {bx} × {X} + {tx} = {index}, and there are only {width} elements. The guard stops it from writing behind the array.</source>
        <translation>index = {bx} × {X} + {tx} = {index}，而元素只有 {width} 个。边界检查阻止了它越界写入。</translation>
    </message>
    <message>
        <source>x = {bx} × {X} + {tx} = {x} and y = {by} × {Y} + {ty} = {y} lie outside the {width} × {height} elements. The guard stops it from writing to index {index}, which is another thread's or behind the array.</source>
        <translation>x = {bx} × {X} + {tx} = {x}，y = {by} × {Y} + {ty} = {y}，位于 {width} × {height} 个元素之外。边界检查阻止了它写入索引 {index}，该位置属于其他线程或已超出数组。</translation>
    </message>
    <message>
        <source>x = {bx} × {X} + {tx} = {x}, y = {by} × {Y} + {ty} = {y} and z = {bz} × {Z} + {tz} = {z} lie outside the data. The guard stops it from writing to index {index}, which is another thread's or behind the array.</source>
        <translation>x = {bx} × {X} + {tx} = {x}，y = {by} × {Y} + {ty} = {y}，z = {bz} × {Z} + {tz} = {z}，位于数据之外。边界检查阻止了它写入索引 {index}，该位置属于其他线程或已超出数组。</translation>
    </message>
    <message>
        <source>Click a thread to work out its index. Pale ones lie past the end of the data.</source>
        <translation>点击线程可推算其索引。浅色的线程已超出数据末尾。</translation>
    </message>
    <message>
        <source>The host works while the card does</source>
        <translation>显卡工作时主机也工作</translation>
    </message>
    <message>
        <source>Of the arrays that are already on the card.</source>
        <translation>已在显卡上的数组的元素数。</translation>
    </message>
    <message>
        <source>GPU's elements over CPU's</source>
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
        <source>Working during the kernel is {gain} as fast as working before it. The gain is greatest, {best}, at a ratio of {ratio}.</source>
        <translation>在核函数运行期间工作，速度是在启动前工作的 {gain}。比例为 {ratio} 时收益最大，达 {best}。</translation>
    </message>
    <message>
        <source>Of cuRAND's generator.</source>
        <translation>cuRAND 生成器的种子。</translation>
    </message>
    <message>
        <source>{count} of the {all} libraries ran, and each gave the known answers. The figures are their best speeds here.</source>
        <translation>{all} 个库中运行了 {count} 个，均给出已知答案。各项指标是它们在本机的最佳速度。</translation>
    </message>
    <message>
        <source>cuBLAS: a product in double</source>
        <translation>cuBLAS：双精度乘积</translation>
    </message>
    <message>
        <source>cuSOLVER: complex eigenvalues</source>
        <translation>cuSOLVER：复矩阵特征值</translation>
    </message>
    <message>
        <source>On the card</source>
        <translation>在显卡上</translation>
    </message>
    <message>
        <source>Wrong result from "{variant}", so it has no speed: {what}.</source>
        <translation>“{variant}”的结果有误，因此不给出速度：{what}。</translation>
    </message>
    <message>
        <source>a force is off</source>
        <translation>受力有偏差</translation>
    </message>
    <message>
        <source>the lattice's energy is off</source>
        <translation>晶格能量有偏差</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Energy of an atom</source>
        <translation>每原子能量</translation>
    </message>
    <message>
        <source>Steps that fitted the time cap for "{way}": {steps}.</source>
        <translation>“{way}”在时限内完成的步数：{steps}。</translation>
    </message>
    <message>
        <source>From a separate run that waits for the card after each stage.</source>
        <translation>来自另一次运行，其中每个阶段后都等待显卡完成。</translation>
    </message>
    <message>
        <source>RTX 2070, whole</source>
        <translation>RTX 2070，全部</translation>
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
        <source>All pairs on the card</source>
        <translation>在显卡上遍历所有点对</translation>
    </message>
    <message>
        <source>{file}, line {line}: a point has two or three coordinates, and this row has {count}.</source>
        <translation>{file} 第 {line} 行：一个点应有两个或三个坐标，而此行有 {count} 个。</translation>
    </message>
    <message>
        <source>{count} lists of {capacity} would pass the limit of {limit} entries. Lower the cut-off or the capacity.</source>
        <translation>{count} 个容量为 {capacity} 的列表将超过 {limit} 项的上限。请减小截断半径或容量。</translation>
    </message>
    <message>
        <source>How many points have so many neighbours</source>
        <translation>各邻居数对应的点数</translation>
    </message>
    <message>
        <source>{way}: skipped, as it takes too long above {limit} points.</source>
        <translation>{way}：已跳过，超过 {limit} 个点时耗时过长。</translation>
    </message>
    <message>
        <source>Some distances are so near the cut-off that rounding decides. In double there are {pairs} pairs.</source>
        <translation>有些距离非常接近截断半径，结果取决于舍入。双精度下有 {pairs} 对。</translation>
    </message>
    <message>
        <source>Every search finds the same {pairs} pairs among {points} points. The fastest ({best}) is {gain} as fast as the slowest ({worst}).</source>
        <translation>各种搜索都在 {points} 个点中找到相同的 {pairs} 对邻居。最快者（{best}）的速度是最慢者（{worst}）的 {gain}。</translation>
    </message>
    <message>
        <source>Tile sizes at the same bound on the error</source>
        <translation>相同误差上界下的各分块大小</translation>
    </message>
    <message>
        <source>The same, fastest first</source>
        <translation>同上，由快到慢</translation>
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
        <source>all that are not empty</source>
        <translation>全部非空</translation>
    </message>
    <message>
        <source>Work in both orders</source>
        <translation>两种顺序下的计算量</translation>
    </message>
    <message>
        <source>{precision} needs a GPU. The CPU takes fp32 and fp64.</source>
        <translation>{precision} 需要显卡。CPU 支持 fp32 和 fp64。</translation>
    </message>
    <message>
        <source>A file like that of A. Without one, B is A.</source>
        <translation>文件格式同 A。未指定时 B 即为 A。</translation>
    </message>
    <message>
        <source>The side of the generated matrix.</source>
        <translation>生成矩阵的边长。</translation>
    </message>
    <message>
        <source>The largest entries.</source>
        <translation>最大元素的值。</translation>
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
        <source>Pieces per card</source>
        <translation>每卡份数</translation>
    </message>
    <message>
        <source>Writes C for NumPy, or as Matrix Market.</source>
        <translation>将 C 写为 NumPy 或 Matrix Market 格式。</translation>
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
        <source>Norm maps, read at</source>
        <translation>范数图读取速度</translation>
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
        <source>Its lowest rungs would take too long.</source>
        <translation>其最低几级耗时过长。</translation>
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
        <source>pin rate</source>
        <translation>引脚带宽</translation>
    </message>
    <message>
        <source>A ladder was left out. {why}</source>
        <translation>已略过一组阶梯。{why}</translation>
    </message>
    <message>
        <source>The workers share a card, so they take turns on it, and no split can make the product faster.</source>
        <translation>各工作线程共用一张显卡，只能轮流使用，因此任何划分都无法加快乘积计算。</translation>
    </message>
    <message>
        <source>Its {size} do not fit in memory.</source>
        <translation>内存放不下它所需的 {size}。</translation>
    </message>
    <message>
        <source>The shapes do not multiply: A is {m} × {k}, and B is A unless it is given. Choose a B with {k} rows.</source>
        <translation>形状不匹配，无法相乘：A 为 {m} × {k}，而未指定 B 时 B 即为 A。请选择有 {k} 行的 B。</translation>
    </message>
    <message>
        <source>The product overflows even fp64. Scale the matrices down.</source>
        <translation>即使用 fp64，乘积也会溢出。请缩小矩阵的数值。</translation>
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
        <source>Worker {n}, card {card}</source>
        <translation>工作线程 {n}，显卡 {card}</translation>
    </message>
    <message>
        <source>Measuring the tiles</source>
        <translation>正在测量分块</translation>
    </message>
    <message>
        <source>Bytes of floats in each array.</source>
        <translation>每个单精度数组的字节数。</translation>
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
        <source>Breadth first's time over depth first's</source>
        <translation>广度优先与深度优先的耗时比</translation>
    </message>
    <message>
        <source>Dimmed cells differ from 1 by less than their noise.</source>
        <translation>变暗的单元格与 1 的差异小于其噪声。</translation>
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
        <source>the link's limit: both copies at once</source>
        <translation>链路极限：双向同时拷贝</translation>
    </message>
    <message>
        <source>Slowdown of opposite copies</source>
        <translation>双向拷贝的减速比</translation>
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
        <source>It would take {time}, against {serial} in one stream: each download waits for its kernel at the head of the only copy queue, and blocks the next upload.</source>
        <translation>预计耗时 {time}，单流则为 {serial}：每次下载都在唯一的拷贝队列队首等待其核函数，从而阻塞下一次上传。</translation>
    </message>
    <message>
        <source>Every word checked, in each direction</source>
        <translation>双向逐字校验</translation>
    </message>
    <message>
        <source>Ping-pong, and doubling each other's data</source>
        <translation>乒乓传输，以及互将对方数据加倍</translation>
    </message>
    <message>
        <source>Four times as sent</source>
        <translation>为发送值的四倍</translation>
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
        <source>Both ways</source>
        <translation>双向</translation>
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
        <source>Lives</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>on card {card}</source>
        <translation>在显卡 {card} 上</translation>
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
        <source>A kernel reads the card</source>
        <translation>核函数读取显卡</translation>
    </message>
    <message>
        <source>With one card there is no pair to test. A kernel reads the host's pinned memory at {host}, and the card's own at {card}.</source>
        <translation>只有一张显卡，没有可测试的显卡对。核函数读取主机锁页内存的速度为 {host}，读取自身显存为 {card}。</translation>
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
        <source>A card is named twice. That pair's copies stay inside one card, so their speeds say nothing of a link.</source>
        <translation>有一张显卡被指定了两次。这一对的拷贝都在同一张显卡内部，其速度不能反映链路。</translation>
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
        <source>Data from card {from} to card {to} arrives wrong.</source>
        <translation>从显卡 {from} 传到显卡 {to} 的数据有误。</translation>
    </message>
    <message>
        <source>Wrong after: {checks}. {settings}</source>
        <translation>以下操作后出错：{checks}。{settings}</translation>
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
        <source>against diagonalising</source>
        <translation>相对于对角化</translation>
    </message>
    <message>
        <source>Work in each square</source>
        <translation>每次平方的计算量</translation>
    </message>
    <message>
        <source>kept, of the dense product's</source>
        <translation>保留量占稠密乘积的比例</translation>
    </message>
    <message>
        <source>The length of the chain.</source>
        <translation>链的长度。</translation>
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
        <source>There is no gap above the occupied states, so the density matrix is not unique. Its energy is.</source>
        <translation>占据态之上没有能隙，因此密度矩阵不唯一，但其能量唯一。</translation>
    </message>
    <message>
        <source>It was not compared with diagonalising. {why}</source>
        <translation>未与对角化比较。{why}</translation>
    </message>
    <message>
        <source>{file} is not symmetric: the entry at row {row}, column {column} and its mirror image differ by {difference}.</source>
        <translation>{file} 不对称：第 {row} 行、第 {column} 列的元素与其对称元素相差 {difference}。</translation>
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
        <source>SP2 reaches the floor that τ and {precision} allow, ‖P² − P‖ = {error}, in {count} iterations. Its last square does {share} of a dense product's work.</source>
        <translation>SP2 经 {count} 次迭代达到 τ 和 {precision} 所允许的下限，‖P² − P‖ = {error}。最后一次平方的计算量是稠密乘积的 {share}。</translation>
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
        <source>Ladder</source>
        <translation>阶梯</translation>
    </message>
    <message>
        <source>The dotted line is one reading of the input at the pin rate.</source>
        <translation>虚线表示以引脚带宽读取一遍输入的耗时。</translation>
    </message>
    <message>
        <source>The CPU's loop, as it goes</source>
        <translation>CPU 循环的累加过程</translation>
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
        <source>Timing every way in turn</source>
        <translation>正在依次为各方式计时</translation>
    </message>
    <message>
        <source>One long loop gets {loop} digits right. A tree gets {tree}, from as many additions in another order.</source>
        <translation>一个长循环算对 {loop} 位。树形求和的加法次数相同，只是顺序不同，却算对 {tree} 位。</translation>
    </message>
    <message>
        <source>Threads in a block of the book's rungs.</source>
        <translation>原书各级中每个线程块的线程数。</translation>
    </message>
    <message>
        <source>How many times 1.23 is summed.</source>
        <translation>对多少个 1.23 求和。</translation>
    </message>
    <message>
        <source>The CPU's loop gets {loop} digits right, and the first tree {tree}. Our fastest kernel gets {digits}, in {ratio} the time of CUB's.</source>
        <translation>CPU 循环算对 {loop} 位，第一种树形归约算对 {tree} 位。本程序最快的核函数算对 {digits} 位，耗时是 CUB 的 {ratio}。</translation>
    </message>
    <message>
        <source>Checking every rung on whole numbers</source>
        <translation>正在用整数校验每一级</translation>
    </message>
    <message>
        <source>Speed against intensity</source>
        <translation>速度随计算强度的变化</translation>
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
        <source>Sum, rung 2</source>
        <translation>求和，第 2 级</translation>
    </message>
    <message>
        <source>Sum, rung 8</source>
        <translation>求和，第 8 级</translation>
    </message>
    <message>
        <source>Counting to the root</source>
        <translation>正在计数求根</translation>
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
        <source>Many threads, many cards</source>
        <translation>多线程，多显卡</translation>
    </message>
    <message>
        <source>Bytes of integers, shared among the threads.</source>
        <translation>整数数据的字节数，由各线程分担。</translation>
    </message>
    <message>
        <source>Timing every thread count in turn</source>
        <translation>正在依次为各线程数计时</translation>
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
        <source>The CPU's best transpose, {way}, takes {ratio} as long as a copy. Strided writes take {strided} as long.</source>
        <translation>CPU 的最佳转置（{way}）耗时是拷贝的 {ratio}，跨步写入则是 {strided}。</translation>
    </message>
    <message>
        <source>The same bytes move {gain} as fast by the best order ({best}) as by the worst ({worst}). That is {share} of the pin rate.</source>
        <translation>搬运同样的字节，最佳顺序（{best}）的速度是最差顺序（{worst}）的 {gain}，达到引脚带宽的 {share}。</translation>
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
        <source>Banks, with rows of {length}</source>
        <translation>存储体（行长 {length}）</translation>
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
        <source>Times the card</source>
        <translation>显存倍数</translation>
    </message>
    <message>
        <source>Prefetch and advice were skipped: this system does not move pages on demand.</source>
        <translation>已跳过预取和提示：此系统不支持按需迁移页面。</translation>
    </message>
    <message>
        <source>z = x + y, from the CPU's data to the CPU's answer</source>
        <translation>z = x + y，从 CPU 上的数据到 CPU 上的结果</translation>
    </message>
    <message>
        <source>Left to itself, managed memory takes {ratio} as long as explicit copies from pageable memory.</source>
        <translation>不加干预时，托管内存的耗时是从可分页内存显式拷贝的 {ratio}。</translation>
    </message>
    <message>
        <source>Allocating, and touching every word</source>
        <translation>分配并访问每个字</translation>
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
        <source>The card's memory</source>
        <translation>显存容量</translation>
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
        <source>Oversubscribing needs more than the card's {card}, and the host can spare only {cap}.</source>
        <translation>超额分配所需内存须超过显卡的 {card}，而主机只能腾出 {cap}。</translation>
    </message>
    <message>
        <source>Oversubscription was capped at the {cap} that the host can spare, in place of {wanted}.</source>
        <translation>超额分配已限制为主机能腾出的 {cap}，而非 {wanted}。</translation>
    </message>
    <message>
        <source>All threads add {count} elements at {rate}, {gain} as fast as one: they share one memory.</source>
        <translation>全部线程以 {rate} 完成 {count} 个元素的加法，速度是单线程的 {gain}：它们共用同一内存。</translation>
    </message>
    <message>
        <source>Adding a table of {size} numbers to {count} elements, by where the table lives</source>
        <translation>将含 {size} 个数的表加到 {count} 个元素上，按表的存放位置比较</translation>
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
        <source>Time for one addition of vectors</source>
        <translation>一次向量加法的耗时</translation>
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
        <source>No GPU: the NVIDIA driver finds no card.</source>
        <translation>无 GPU：NVIDIA 驱动未找到显卡。</translation>
    </message>
    <message>
        <source>This size does not fit: it needs {needed} on the card, which holds the matrices whole, and {free} is free. The CPU holds only the tiles that are not empty: try --device cpu.</source>
        <translation>此规模放不下：显卡要存放完整矩阵，需要 {needed}，而空闲的只有 {free}。CPU 只存放非空分块：请尝试 --device cpu。</translation>
    </message>
    <message>
        <source>{why} The timeline's ends are measured, and its starts are estimated.</source>
        <translation>{why}时间线上的结束时刻为实测，开始时刻为估算。</translation>
    </message>
    <message>
        <source>The toolkit of this build had no CUPTI.</source>
        <translation>此构建所用的工具包不含 CUPTI。</translation>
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
        <source>Read the port's capability on the host with lspci -vv. If it offers more, reseat the card and its riser.</source>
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
        <source>Compare its speed with that of the slot in the machine's manual.</source>
        <translation>请将其速度与机器手册中该插槽的速度对比。</translation>
    </message>
    <message>
        <source>{up} up and {down} down, and {link} has a raw rate of {raw}. A healthy link reaches 70 to 90% of that.</source>
        <translation>上传 {up}，下载 {down}，而 {link} 的原始速率为 {raw}。健康的链路可达其 70% 至 90%。</translation>
    </message>
    <message>
        <source>Card {card} reaches at least {share} of its link's raw rate each way.</source>
        <translation>显卡 {card} 在两个方向上均至少达到链路原始速率的 {share}。</translation>
    </message>
    <message>
        <source>Card {card} reaches only {share} of its link's raw rate in its slower direction.</source>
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
        <source>The clocks of card {card} were not checked.</source>
        <translation>未检查显卡 {card} 的时钟频率。</translation>
    </message>
    <message>
        <source>The driver does not say whether they are held back.</source>
        <translation>驱动未说明是否降频。</translation>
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
        <source>The clocks of card {card} are throttled by a signal from the machine.</source>
        <translation>显卡 {card} 因机器发出的信号而降频。</translation>
    </message>
    <message>
        <source>Check the power supply and the card's power cables.</source>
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
        <source>Link now, which idles lower</source>
        <translation>当前链路（空闲时降速）</translation>
    </message>
    <message>
        <source>The card's best link</source>
        <translation>显卡的最高链路规格</translation>
    </message>
    <message>
        <source>Peak of the memory's pins (modelled)</source>
        <translation>显存引脚带宽峰值（模型推算）</translation>
    </message>
    <message>
        <source>Across the link</source>
        <translation>跨链路</translation>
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
        <source>within the card</source>
        <translation>显卡内部</translation>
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
        <source>Converted from bandwidthTest's MB/s of 2²⁰ bytes.</source>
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
        <source>{file}, line {line}: there are more cards than the limit of {limit}.</source>
        <translation>{file} 第 {line} 行：显卡数超过上限 {limit}。</translation>
    </message>
    <message>
        <source>{file}, line {line}: this row of a matrix should have its number and {count} figures.</source>
        <translation>{file} 第 {line} 行：矩阵的这一行应包含行号和 {count} 个数值。</translation>
    </message>
    <message>
        <source>{file}, line {line}: nvbandwidth's line "Running ..." is missing above this matrix, and only that says what it holds.</source>
        <translation>{file} 第 {line} 行：此矩阵上方缺少 nvbandwidth 的“Running ...”行，而只有该行能说明矩阵的内容。</translation>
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
        <source>All cards at once, by copy engine, GB/s</source>
        <translation>所有显卡同时，用拷贝引擎，GB/s</translation>
    </message>
    <message>
        <source>All cards at once, by kernel, GB/s</source>
        <translation>所有显卡同时，用核函数，GB/s</translation>
    </message>
    <message>
        <source>One and all</source>
        <translation>一对多</translation>
    </message>
    <message>
        <source>Within the card, GB/s</source>
        <translation>显卡内部，GB/s</translation>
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
        <source>They share an uplink, or the host's memory is the limit. warpscope-cli run bandwidth --mode all-cards tells which.</source>
        <translation>它们共用一条上行链路，或瓶颈在主机内存。可用 warpscope-cli run bandwidth --mode all-cards 区分。</translation>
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
        <source>If it is about the pattern, data arrived wrong: run warpscope-cli run --suite health there.</source>
        <translation>若错误与 pattern 有关，说明传到的数据有误：请在该机器上运行 warpscope-cli run --suite health。</translation>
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
        <source>The direction is that of the data, not of nvbandwidth's arrows.</source>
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
        <source>{file}, line {line}: this matrix has other cards than the one before it.</source>
        <translation>{file} 第 {line} 行：此矩阵的显卡与前一个矩阵不同。</translation>
    </message>
    <message>
        <source>The diagonal is halved, as the tool counts the read and the write.</source>
        <translation>因该工具同时计入读和写，对角线数值已减半。</translation>
    </message>
    <message>
        <source>The tool's rows are the readers, so it is transposed.</source>
        <translation>该工具以行表示读取方，因此已转置。</translation>
    </message>
    <message>
        <source>The host's call, direct, µs</source>
        <translation>主机调用，直接，µs</translation>
    </message>
    <message>
        <source>The host's call, staged, µs</source>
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
        <source>{file}, line {line}: "{word}" is not the number of a card.</source>
        <translation>{file} 第 {line} 行：“{word}”不是显卡编号。</translation>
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
        <source>Cards {one} and {other}</source>
        <translation>显卡 {one} 和 {other}</translation>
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
        <source>In all</source>
        <translation>总计</translation>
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
        <source>Pin the host's memory: cudaHostAlloc, or pin_memory=True with non_blocking=True in PyTorch.</source>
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
        <source>{count} such calls take {time}, and freeing waits for the whole card.</source>
        <translation>{count} 次此类调用耗时 {time}，且释放内存要等待整块显卡。</translation>
    </message>
    <message>
        <source>The host waits for the card {count} times.</source>
        <translation>主机等待了显卡 {count} 次。</translation>
    </message>
    <message>
        <source>Those calls take {time}, and the card's queue is empty after each.</source>
        <translation>这些调用耗时 {time}，且每次之后显卡的队列都是空的。</translation>
    </message>
    <message>
        <source>Wait only where the host needs a result.</source>
        <translation>只在主机需要结果时才等待。</translation>
    </message>
    <message>
        <source>{kernels} kernels and {copies} copies keep a card busy for {busy} of {length}.</source>
        <translation>{kernels} 个核函数和 {copies} 次拷贝使显卡在 {length} 中忙碌了 {busy}。</translation>
    </message>
    <message>
        <source>{file} is a trace with no GPU work: no kernel, copy or memset. Turn CUDA on in the profiler, by ProfilerActivity.CUDA or nsys profile --trace cuda.</source>
        <translation>{file} 是不含 GPU 工作的跟踪记录：没有核函数、拷贝或 memset。请用 ProfilerActivity.CUDA 或 nsys profile --trace cuda 在性能分析器中启用 CUDA。</translation>
    </message>
    <message>
        <source>Operations with no time in the trace were left out: {count}.</source>
        <translation>已略去跟踪记录中没有时间的操作：{count} 个。</translation>
    </message>
    <message>
        <source>{file}, line {line}: a skew-symmetric matrix has zeros on its diagonal.</source>
        <translation>{file} 第 {line} 行：反对称矩阵的对角线应为零。</translation>
    </message>
    <message>
        <source>{file}, line {line}: a symmetric file holds one triangle, and this one has entries in both. If it lists the whole matrix, call it "general".</source>
        <translation>{file} 第 {line} 行：对称格式的文件只存一个三角，而此文件两个三角都有元素。若列出的是整个矩阵，请标为“general”。</translation>
    </message>
    <message>
        <source>{file}, line {line}: "{word}" has a comma. Matrix Market takes a decimal point, and no mark between thousands.</source>
        <translation>{file} 第 {line} 行：“{word}”含有逗号。Matrix Market 使用小数点，且不带千位分隔符。</translation>
    </message>
    <message>
        <source>This size does not fit: {file} has {count} entries, and there is {free} for them.</source>
        <translation>此规模放不下：{file} 有 {count} 个元素，而可用空间只有 {free}。</translation>
    </message>
    <message>
        <source>{file} was read as the entries of a {side} × {side} matrix, with indices from {base}.</source>
        <translation>已将 {file} 读作 {side} × {side} 矩阵的元素列表，索引从 {base} 开始。</translation>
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
        <source>{file} holds no rows of numbers. Matrices are read from Matrix Market, NumPy's .npy, SciPy's .npz, and tables of numbers such as CSV.</source>
        <translation>{file} 中没有数值行。可读取的矩阵格式有 Matrix Market、NumPy 的 .npy、SciPy 的 .npz，以及 CSV 等数值表格。</translation>
    </message>
    <message>
        <source>{file}, line {line}: "{word}" has a comma, and other numbers have a decimal point. Save the table with one decimal mark, and no marks between thousands.</source>
        <translation>{file} 第 {line} 行：“{word}”含有逗号，而其他数使用小数点。保存表格时请统一小数符号，且不带千位分隔符。</translation>
    </message>
    <message>
        <source>{file}, line {line}: "{word}" is ambiguous: the comma may be a decimal mark or stand between thousands. Save the table with a decimal point, and no marks between thousands.</source>
        <translation>{file} 第 {line} 行：“{word}”有歧义：逗号可能是小数符号，也可能是千位分隔符。保存表格时请使用小数点，且不带千位分隔符。</translation>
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
        <source>The side of a tile.</source>
        <translation>分块的边长。</translation>
    </message>
    <message>
        <source>{name}: the entry {value} at row {row}, column {column} is too large for {precision}. Try {wider}, which has the range.</source>
        <translation>{name}：第 {row} 行第 {column} 列的元素 {value} 超出 {precision} 的范围。请尝试范围足够的 {wider}。</translation>
    </message>
    <message>
        <source>There is no card {index}. The last is card {last}.</source>
        <translation>没有显卡 {index}。最后一块是显卡 {last}。</translation>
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
        <source>Card {card}, stream {n}</source>
        <translation>显卡 {card}，流 {n}</translation>
    </message>
    <message>
        <source>Depth first issues one chunk's three steps at a time. Breadth first issues all uploads, then all kernels, then all downloads.</source>
        <translation>深度优先每次提交一段数据的三个步骤。广度优先先提交所有上传，再提交所有核函数，最后提交所有下载。</translation>
    </message>
    <message>
        <source>A common slip in the loop that issues the work.</source>
        <translation>提交工作的循环中常见的失误。</translation>
    </message>
    <message>
        <source>An asynchronous copy of pageable memory holds the host until it is done, so nothing else is issued meanwhile.</source>
        <translation>可分页内存的异步拷贝会阻塞主机直到完成，期间无法提交其他工作。</translation>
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
        <source>The other machine stopped answering. What had arrived is kept, and the next run connects again.</source>
        <translation>另一台机器不再响应。已收到的内容已保留，下次运行会重新连接。</translation>
    </message>
    <message>
        <source>The connection was lost. What had arrived is kept, and the next run connects again.</source>
        <translation>连接已断开。已收到的内容已保留，下次运行会重新连接。</translation>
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
        <source>Another tool is using CUPTI. Close it for exact times.</source>
        <translation>另一工具正在使用 CUPTI。关闭它即可得到精确时间。</translation>
    </message>
    <message>
        <source>These are the profiler's times; nothing was measured here. Click a span to learn what it waited for, and drag to measure. The Findings sheet says what holds the card up.</source>
        <translation>这些是性能分析器记录的时间，并非在此实测。点击一个区间可查看它在等什么，拖动可测量时长。“诊断”页说明是什么拖慢了显卡。</translation>
    </message>
    <message>
        <source>turns/s</source>
        <translation>轮/秒</translation>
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
        <source>Another process uses card {card}, so these times may be far off. Find it with nvidia-smi.</source>
        <translation>另有进程在使用显卡 {card}，这些时间可能严重失准。请用 nvidia-smi 找到它。</translation>
    </message>
    <message>
        <source>These are the profiler&apos;s times; nothing was measured here. Click an operation to see what it waited for, and drag to measure an interval.</source>
        <translation>这些是性能分析器记录的时间，并非在这里测得。点击一个操作可以查看它在等待什么，拖动可以测量一段时间。</translation>
    </message>
    <message>
        <source>The Findings sheet says what delays the GPU.</source>
        <translation>“诊断”页说明了是什么拖慢了 GPU。</translation>
    </message>
    <message>
        <source>Copies between host and GPU hardly overlap other work.</source>
        <translation>主机与 GPU 之间的拷贝几乎未与其他工作重叠。</translation>
    </message>
    <message>
        <source>{count} copies take {time}, and their GPU does nothing else for nearly all of that time.</source>
        <translation>{count} 次拷贝耗时 {time}，其间所在的 GPU 几乎没有其他工作。</translation>
    </message>
    <message>
        <source>Use pinned host memory, and issue the copies in a stream of their own.</source>
        <translation>请使用锁页主机内存，并在单独的流中提交这些拷贝。</translation>
    </message>
    <message>
        <source>Issue the copies in a stream of their own, or split them into chunks that overlap the kernels.</source>
        <translation>请在单独的流中提交这些拷贝，或把它们切成与核函数重叠的小段。</translation>
    </message>
    <message>
        <source>{count} of the copies use pageable host memory.</source>
        <translation>有 {count} 次拷贝使用可分页主机内存。</translation>
    </message>
    <message>
        <source>They move {size} in {time}. Such copies are slower than copies of pinned memory, and they block the host.</source>
        <translation>它们用 {time} 传输了 {size}。这类拷贝比锁页内存的拷贝慢，且会阻塞主机。</translation>
    </message>
    <message>
        <source>Use pinned (page-locked) host memory: cudaHostAlloc, or pin_memory=True with non_blocking=True in PyTorch.</source>
        <translation>请使用锁页主机内存：cudaHostAlloc，或在 PyTorch 中同时使用 pin_memory=True 和 non_blocking=True。</translation>
    </message>
    <message>
        <source>For {idle} of the time, no GPU has any work.</source>
        <translation>有 {idle} 的时间所有 GPU 都处于空闲。</translation>
    </message>
    <message>
        <source>{host} of the idle time ends just after a call that issues work, so there the GPU seems to wait for the host.</source>
        <translation>{host} 的空闲时间紧随发出工作的调用而结束，因此 GPU 在这些时候似乎在等待主机。</translation>
    </message>
    <message>
        <source>Only {host} of the idle time ends just after a recorded call that issues work.</source>
        <translation>只有 {host} 的空闲时间紧随一个已记录的发出工作的调用而结束。</translation>
    </message>
    <message>
        <source>The gaps are many and short. Fuse the short kernels, or launch them as a CUDA graph.</source>
        <translation>空隙多而短。可以合并短小的核函数，或把它们作为 CUDA 图启动。</translation>
    </message>
    <message>
        <source>For {unknown} of the idle time, the trace does not show what the GPU waited for.</source>
        <translation>对于 {unknown} 的空闲时间，跟踪没有显示 GPU 在等待什么。</translation>
    </message>
    <message>
        <source>These gaps take {time}. Nothing that the trace records ends just before the work that follows them.</source>
        <translation>这些空隙共 {time}。跟踪中没有任何记录恰好在其后的工作开始之前结束。</translation>
    </message>
    <message>
        <source>The host waits for the GPU {count} times.</source>
        <translation>主机等待了 GPU {count} 次。</translation>
    </message>
    <message>
        <source>It spends {time} in synchronisation calls and in downloads that block. The waiting thread issues no work meanwhile.</source>
        <translation>主机在同步调用和阻塞的下载中花了 {time}。等待中的线程此时不发出任何工作。</translation>
    </message>
    <message>
        <source>Synchronise, or copy a value back, only where the host needs a result.</source>
        <translation>只在主机需要结果的地方同步或拷回数值。</translation>
    </message>
    <message>
        <source>{kernels} kernels, {graphs} launches of CUDA graphs and {copies} copies keep a GPU busy for {busy} of {length}.</source>
        <translation>{kernels} 个核函数、{graphs} 次 CUDA 图启动和 {copies} 次拷贝让 GPU 在 {length} 中有 {busy} 的时间处于忙碌状态。</translation>
    </message>
    <message>
        <source>{kernels} kernels and {copies} copies keep a GPU busy for {busy} of {length}.</source>
        <translation>{kernels} 个核函数和 {copies} 次拷贝使 GPU 在 {length} 中忙碌了 {busy}。</translation>
    </message>
    <message>
        <source>The map shows at most {most} rows and columns, and these threads need {rows} × {columns}.</source>
        <translation>图中最多显示 {most} 行和列，而这些线程需要 {rows} × {columns}。</translation>
    </message>
    <message>
        <source>Work against the length of the chain</source>
        <translation>计算量随链长的变化</translation>
    </message>
    <message>
        <source>Gapped chain</source>
        <translation>有能隙的链</translation>
    </message>
</context>
</TS>
