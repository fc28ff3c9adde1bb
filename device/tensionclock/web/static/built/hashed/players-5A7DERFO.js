/* Includes Preact (MIT) and htm (Apache-2.0): see /static/vendor/README.md */
var Ln={add:e=>Array(e.count??0).fill("drop"),roll:e=>e.roll?.complication?["rattle","hit"]:["rattle"],clear:()=>["clear"],watch:()=>["bell"],reveal:()=>["reveal"],success:e=>/, Stamina: [^:]*$/.test(e.text)?["splash"]:["stone"],failure:()=>["failure"],last_round:()=>["bell"],ending_sank:()=>["ending_sank"],ending_overflowed:()=>["ending_overflowed"],ending_both:()=>["ending_both"],ending_neither:()=>["reveal"],tension_gained:()=>["gain"],tension_paid:()=>["pay"],bar:()=>["mark"],bar_full:()=>["complete"],fortune:()=>["fortune"],spend:()=>["spend"],offer:()=>["offer"]},Dn={drop:180,rattle:600},In=350,Un={drop:12},Fn=3,X=["drop","rattle","clear","bell","hit","reveal","stone","splash","failure","ending_sank","ending_overflowed","ending_both","gain","pay","mark","complete","fortune","spend","offer"];function Bn(e){let t={};return e.flatMap(n=>Ln[n.kind]?.(n)??[]).filter(n=>(t[n]=(t[n]??0)+1)<=(Un[n]??Fn))}function rt(e,t){let n=0;for(let o of Bn(t))setTimeout(()=>e.play(o),n),n+=Dn[o]??In}var Q=class extends Error{constructor(t,n,o){super(o),this.status=t,this.code=n}},at=e=>e instanceof Blob||typeof e=="string";function Hn(e){return e===void 0?{}:at(e)?{body:e}:{headers:{"Content-Type":"application/json"},body:JSON.stringify(e)}}async function Ee(e,t,n,o=at(n)?12e4:8e3){let r,s;try{let p=AbortSignal.timeout(o);r=await fetch(t,{method:e,cache:"no-store",signal:p,...Hn(n)});let u=await r.text();s=r.headers.get("Content-Type")?.includes("json")?JSON.parse(u):null}catch{throw new Q(0,"offline","The box did not answer. Check that it is running.")}if(r.ok)return s;let{code:a="failed",message:i=`The box answered ${r.status}.`}=s?.error??{};throw new Q(r.status,a,i)}var lt=e=>Ee("GET",e);var Me=(e,t)=>Ee("POST",e,t),ct=e=>Ee("DELETE",e);function it(){let e=crypto.getRandomValues(new Uint8Array(16));return Array.from(e,t=>t.toString(16).padStart(2,"0")).join("")}var Gn=JSON.parse(document.getElementById("preloaded").textContent),Ae=e=>Gn[e]??null,ut=e=>[...e.querySelectorAll("[src^='/static/'], link[href^='/static/']")].map(t=>t.getAttribute("src")??t.getAttribute("href")).join(),Wn=ut(document);async function pt(){let e=await fetch(location.pathname).then(t=>t.ok&&t.text()).catch(()=>null);e&&ut(new DOMParser().parseFromString(e,"text/html"))!==Wn&&location.reload()}var ft=function(e,t,n,o){var r;t[0]=0;for(var s=1;s<t.length;s++){var a=t[s++],i=t[s]?(t[0]|=a?1:2,n[t[s++]]):t[++s];a===3?o[0]=i:a===4?o[1]=Object.assign(o[1]||{},i):a===5?(o[1]=o[1]||{})[t[++s]]=i:a===6?o[1][t[++s]]+=i+"":a?(r=e.apply(i,ft(e,i,n,["",null])),o.push(r),i[0]?t[0]|=2:(t[s-2]=0,t[s]=r)):o.push(i)}return o},_t=new Map;function dt(e){var t=_t.get(this);return t||(t=new Map,_t.set(this,t)),(t=ft(this,t.get(e)||(t.set(e,t=(function(n){for(var o,r,s=1,a="",i="",p=[0],u=function(l){s===1&&(l||(a=a.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?p.push(0,l,a):s===3&&(l||a)?(p.push(3,l,a),s=2):s===2&&a==="..."&&l?p.push(4,l,0):s===2&&a&&!l?p.push(5,0,!0,a):s>=5&&((a||!l&&s===5)&&(p.push(s,0,a,r),s=6),l&&(p.push(s,l,0,r),s=6)),a=""},_=0;_<n.length;_++){_&&(s===1&&u(),u(_));for(var d=0;d<n[_].length;d++)o=n[_][d],s===1?o==="<"?(u(),p=[p],s=3):a+=o:s===4?a==="--"&&o===">"?(s=1,a=""):a=o+a[0]:i?o===i?i="":a+=o:o==='"'||o==="'"?i=o:o===">"?(u(),s=1):s&&(o==="="?(s=5,r=a,a=""):o==="/"&&(s<5||n[_][d+1]===">")?(u(),s===3&&(p=p[0]),s=p,(p=p[0]).push(2,0,s),s=0):o===" "||o==="	"||o===`
`||o==="\r"?(u(),s=2):a+=o),s===3&&a==="!--"&&(s=4,p=p[0])}return u(),p})(e)),t),arguments,[])).length>1?t:t[0]}var le,v,gt,jn,P,mt,vt,bt,Ce,te,j,kt,Ne,Oe,Pe,Vn,se={},re=[],qn=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,ce=Array.isArray;function A(e,t){for(var n in t)e[n]=t[n];return e}function Re(e){e&&e.parentNode&&e.parentNode.removeChild(e)}function Le(e,t,n){var o,r,s,a={};for(s in t)s=="key"?o=t[s]:s=="ref"?r=t[s]:a[s]=t[s];if(arguments.length>2&&(a.children=arguments.length>3?le.call(arguments,2):n),typeof e=="function"&&e.defaultProps!=null)for(s in e.defaultProps)a[s]===void 0&&(a[s]=e.defaultProps[s]);return ne(e,a,o,r,null)}function ne(e,t,n,o,r){var s={type:e,props:t,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:r??++gt,__i:-1,__u:0};return r==null&&v.vnode!=null&&v.vnode(s),s}function ie(e){return e.children}function oe(e,t){this.props=e,this.context=t}function I(e,t){if(t==null)return e.__?I(e.__,e.__i+1):null;for(var n;t<e.__k.length;t++)if((n=e.__k[t])!=null&&n.__e!=null)return n.__e;return typeof e.type=="function"?I(e):null}function Yn(e){if(e.__P&&e.__d){var t=e.__v,n=t.__e,o=[],r=[],s=A({},t);s.__v=t.__v+1,v.vnode&&v.vnode(s),De(e.__P,s,t,e.__n,e.__P.namespaceURI,32&t.__u?[n]:null,o,n??I(t),!!(32&t.__u),r),s.__v=t.__v,s.__.__k[s.__i]=s,Et(o,s,r),t.__e=t.__=null,s.__e!=n&&xt(s)}}function xt(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),xt(e)}function ht(e){(!e.__d&&(e.__d=!0)&&P.push(e)&&!ae.__r++||mt!=v.debounceRendering)&&((mt=v.debounceRendering)||vt)(ae)}function ae(){try{for(var e,t=1;P.length;)P.length>t&&P.sort(bt),e=P.shift(),t=P.length,Yn(e)}finally{P.length=ae.__r=0}}function wt(e,t,n,o,r,s,a,i,p,u,_){var d,l,f,m,h,y,b=o&&o.__k||re,g=t.length;for(p=Zn(n,t,b,p,g),d=0;d<g;d++)(f=n.__k[d])!=null&&(l=f.__i!=-1&&b[f.__i]||se,f.__i=d,y=De(e,f,l,r,s,a,i,p,u,_),m=f.__e,f.ref&&l.ref!=f.ref&&(l.ref&&Ie(l.ref,null,f),_.push(f.ref,f.__c||m,f)),h==null&&m!=null&&(h=m),4&f.__u?(p=Tt(f,p,e),l.__e&&(l.__e=null)):typeof f.type=="function"&&y!==void 0?p=y:m&&(p=m.nextSibling),f.__u&=-7);return n.__e=h,p}function Zn(e,t,n,o,r){var s,a,i,p,u,_=n.length,d=_,l=0;for(e.__k=new Array(r),s=0;s<r;s++)(a=t[s])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a=="string"||typeof a=="number"||typeof a=="bigint"||a.constructor==String?a=e.__k[s]=ne(null,a,null,null,null):ce(a)?a=e.__k[s]=ne(ie,{children:a},null,null,null):a.constructor===void 0&&a.__b>0?a=e.__k[s]=ne(a.type,a.props,a.key,a.ref?a.ref:null,a.__v):e.__k[s]=a,p=s+l,a.__=e,a.__b=e.__b+1,i=null,(u=a.__i=Jn(a,n,p,d))!=-1&&(d--,(i=n[u])&&(i.__u|=2)),i==null||i.__v==null?(u==-1&&(r>_?l--:r<_&&l++),typeof a.type!="function"&&(a.__u|=4)):u!=p&&(u==p-1?l--:u==p+1?l++:(u>p?l--:l++,a.__u|=4))):e.__k[s]=null;if(d)for(s=0;s<_;s++)(i=n[s])!=null&&(2&i.__u)==0&&(i.__e==o&&(o=I(i)),At(i,i));return o}function Tt(e,t,n){var o,r;if(typeof e.type=="function"){for(o=e.__k,r=0;o&&r<o.length;r++)o[r]&&(o[r].__=e,t=Tt(o[r],t,n));return t}e.__e!=t&&(t&&e.type&&!t.parentNode&&(t=I(e)),t=n.insertBefore(e.__e,t||null));do t=t&&t.nextSibling;while(t!=null&&t.nodeType==8);return t}function Jn(e,t,n,o){var r,s,a,i=e.key,p=e.type,u=t[n],_=u!=null&&(2&u.__u)==0;if(u===null&&i==null||_&&i==u.key&&p==u.type)return n;if(o>(_?1:0)){for(r=n-1,s=n+1;r>=0||s<t.length;)if((u=t[a=r>=0?r--:s++])!=null&&(2&u.__u)==0&&i==u.key&&p==u.type)return a}return-1}function $t(e,t,n){t[0]=="-"?e.setProperty(t,n??""):e[t]=n==null?"":typeof n!="number"||qn.test(t)?n:n+"px"}function ee(e,t,n,o,r){var s,a;e:if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof o=="string"&&(e.style.cssText=o=""),o)for(t in o)n&&t in n||$t(e.style,t,"");if(n)for(t in n)o&&n[t]==o[t]||$t(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")s=t!=(t=t.replace(kt,"$1")),a=t.toLowerCase(),t=a in e||t=="onFocusOut"||t=="onFocusIn"?a.slice(2):t.slice(2),e.l||(e.l={}),e.l[t+s]=n,n?o?n[j]=o[j]:(n[j]=Ne,e.addEventListener(t,s?Pe:Oe,s)):e.removeEventListener(t,s?Pe:Oe,s);else{if(r=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{e[t]=n??"";break e}catch{}typeof n=="function"||(n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n))}}function yt(e){return function(t){if(this.l){var n=this.l[t.type+e];if(t[te]==null)t[te]=Ne++;else if(t[te]<n[j])return;return n(v.event?v.event(t):t)}}}function De(e,t,n,o,r,s,a,i,p,u){var _,d,l,f,m,h,y,b,g,E,$,T,D,st,K,Se,M=t.type;if(t.constructor!==void 0)return null;128&n.__u&&(p=!!(32&n.__u),s=[i=t.__e=n.__e]),(_=v.__b)&&_(t);e:if(typeof M=="function"){d=a.length;try{if(g=t.props,E=M.prototype&&M.prototype.render,$=(_=M.contextType)&&o[_.__c],T=_?$?$.props.value:_.__:o,n.__c?b=(l=t.__c=n.__c).__=l.__E:(E?t.__c=l=new M(g,T):(t.__c=l=new oe(g,T),l.constructor=M,l.render=Kn),$&&$.sub(l),l.state||(l.state={}),l.__n=o,f=l.__d=!0,l.__h=[],l._sb=[]),E&&l.__s==null&&(l.__s=l.state),E&&M.getDerivedStateFromProps!=null&&(l.__s==l.state&&(l.__s=A({},l.__s)),A(l.__s,M.getDerivedStateFromProps(g,l.__s))),m=l.props,h=l.state,l.__v=t,f)E&&M.getDerivedStateFromProps==null&&l.componentWillMount!=null&&l.componentWillMount(),E&&l.componentDidMount!=null&&l.__h.push(l.componentDidMount);else{if(E&&M.getDerivedStateFromProps==null&&g!==m&&l.componentWillReceiveProps!=null&&l.componentWillReceiveProps(g,T),t.__v==n.__v||!l.__e&&l.shouldComponentUpdate!=null&&l.shouldComponentUpdate(g,l.__s,T)===!1){t.__v!=n.__v&&(l.props=g,l.state=l.__s,l.__d=!1),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(F){F&&(F.__=t)}),re.push.apply(l.__h,l._sb),l._sb=[],l.__h.length&&a.push(l),i=I(n);break e}l.componentWillUpdate!=null&&l.componentWillUpdate(g,l.__s,T),E&&l.componentDidUpdate!=null&&l.__h.push(function(){l.componentDidUpdate(m,h,y)})}if(l.context=T,l.props=g,l.__P=e,l.__e=!1,D=v.__r,st=0,E)l.state=l.__s,l.__d=!1,D&&D(t),_=l.render(l.props,l.state,l.context),re.push.apply(l.__h,l._sb),l._sb=[];else do l.__d=!1,D&&D(t),_=l.render(l.props,l.state,l.context),l.state=l.__s;while(l.__d&&++st<25);l.state=l.__s,l.getChildContext!=null&&(o=A(A({},o),l.getChildContext())),E&&!f&&l.getSnapshotBeforeUpdate!=null&&(y=l.getSnapshotBeforeUpdate(m,h)),K=_!=null&&_.type===ie&&_.key==null?Mt(_.props.children):_,i=wt(e,ce(K)?K:[K],t,n,o,r,s,a,i,p,u),l.base=t.__e,t.__u&=-161,l.__h.length&&a.push(l),b&&(l.__E=l.__=null)}catch(F){if(a.length=d,t.__v=null,p||s!=null){if(F.then){for(t.__u|=p?160:128;i&&i.nodeType==8&&i.nextSibling;)i=i.nextSibling;s!=null&&(s[s.indexOf(i)]=null),t.__e=i}else if(s!=null)for(Se=s.length;Se--;)Re(s[Se])}else t.__e=n.__e;t.__k==null&&(t.__k=n.__k||[]),F.then||St(t),v.__e(F,t,n)}}else s==null&&t.__v==n.__v?(t.__k=n.__k,t.__e=n.__e):i=t.__e=zn(n.__e,t,n,o,r,s,a,p,u);return(_=v.diffed)&&_(t),128&t.__u?void 0:i}function St(e){e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(St))}function Et(e,t,n){for(var o=0;o<n.length;o++)Ie(n[o],n[++o],n[++o]);v.__c&&v.__c(t,e),e.some(function(r){try{e=r.__h,r.__h=[],e.some(function(s){s.call(r)})}catch(s){v.__e(s,r.__v)}})}function Mt(e){return typeof e!="object"||e==null||e.__b>0?e:ce(e)?e.map(Mt):e.constructor!==void 0?null:A({},e)}function zn(e,t,n,o,r,s,a,i,p){var u,_,d,l,f,m,h,y=n.props||se,b=t.props,g=t.type;if(g=="svg"?r="http://www.w3.org/2000/svg":g=="math"?r="http://www.w3.org/1998/Math/MathML":r||(r="http://www.w3.org/1999/xhtml"),s!=null){for(u=0;u<s.length;u++)if((f=s[u])&&"setAttribute"in f==!!g&&(g?f.localName==g:f.nodeType==3)){e=f,s[u]=null;break}}if(e==null){if(g==null)return document.createTextNode(b);e=document.createElementNS(r,g,b.is&&b),i&&(v.__m&&v.__m(t,s),i=!1),s=null}if(g==null)y===b||i&&e.data==b||(e.data=b);else{if(s=g=="textarea"&&b.defaultValue!=null?null:s&&le.call(e.childNodes),!i&&s!=null)for(y={},u=0;u<e.attributes.length;u++)y[(f=e.attributes[u]).name]=f.value;for(u in y)f=y[u],u=="dangerouslySetInnerHTML"?d=f:u=="children"||u in b||u=="value"&&"defaultValue"in b||u=="checked"&&"defaultChecked"in b||ee(e,u,null,f,r);for(u in b)f=b[u],u=="children"?l=f:u=="dangerouslySetInnerHTML"?_=f:u=="value"?m=f:u=="checked"?h=f:i&&typeof f!="function"||y[u]===f||ee(e,u,f,y[u],r);if(_)i||d&&(_.__html==d.__html||_.__html==e.innerHTML)||(e.innerHTML=_.__html),t.__k=[];else if(d&&(e.innerHTML=""),wt(t.type=="template"?e.content:e,ce(l)?l:[l],t,n,o,g=="foreignObject"?"http://www.w3.org/1999/xhtml":r,s,a,s?s[0]:n.__k&&I(n,0),i,p),s!=null)for(u=s.length;u--;)Re(s[u]);i&&g!="textarea"||(u="value",g=="progress"&&m==null?e.removeAttribute("value"):m!=null&&(m!==e[u]||g=="progress"&&!m||g=="option"&&m!=y[u])&&ee(e,u,m,y[u],r),u="checked",h!=null&&h!=e[u]&&ee(e,u,h,y[u],r))}return e}function Ie(e,t,n){try{if(typeof e=="function"){var o=typeof e.__u=="function";o&&e.__u(),o&&t==null||(e.__u=e(t))}else e.current=t}catch(r){v.__e(r,n)}}function At(e,t,n){var o,r;if(v.unmount&&v.unmount(e),(o=e.ref)&&(o.current&&o.current!=e.__e||Ie(o,null,t)),(o=e.__c)!=null){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(s){v.__e(s,t)}o.base=o.__P=o.__n=null}if(o=e.__k)for(r=0;r<o.length;r++)o[r]&&At(o[r],t,n||typeof e.type!="function");n||Re(e.__e),e.__c=e.__=e.__e=void 0}function Kn(e,t,n){return this.constructor(e,n)}function Ct(e,t,n){var o,r,s,a;t==document&&(t=document.documentElement),v.__&&v.__(e,t),r=(o=typeof n=="function")?null:n&&n.__k||t.__k,s=[],a=[],De(t,e=(!o&&n||t).__k=Le(ie,null,[e]),r||se,se,t.namespaceURI,!o&&n?[n]:r?null:t.firstChild?le.call(t.childNodes):null,s,!o&&n?n:r?r.__e:t.firstChild,o,a),Et(s,e,a),e.props.children=null}le=re.slice,v={__e:function(e,t,n,o){for(var r,s,a;t=t.__;)if((r=t.__c)&&!r.__)try{if((s=r.constructor)&&s.getDerivedStateFromError!=null&&(r.setState(s.getDerivedStateFromError(e)),a=r.__d),r.componentDidCatch!=null&&(r.componentDidCatch(e,o||{}),a=r.__d),a)return r.__E=r}catch(i){e=i}throw e}},gt=0,jn=function(e){return e!=null&&e.constructor===void 0},oe.prototype.setState=function(e,t){var n;n=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=A({},this.state),typeof e=="function"&&(e=e(A({},n),this.props)),e&&A(n,e),e!=null&&this.__v&&(t&&this._sb.push(t),ht(this))},oe.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),ht(this))},oe.prototype.render=ie,P=[],vt=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,bt=function(e,t){return e.__v.__b-t.__v.__b},ae.__r=0,Ce=Math.random().toString(8),te="__d"+Ce,j="__a"+Ce,kt=/(PointerCapture)$|Capture$/i,Ne=0,Oe=yt(!1),Pe=yt(!0),Vn=0;var B,x,Ue,Ot,pe=0,Ft=[],w=v,Pt=w.__b,Nt=w.__r,Rt=w.diffed,Lt=w.__c,Dt=w.unmount,It=w.__;function _e(e,t){w.__h&&w.__h(x,e,pe||t),pe=0;var n=x.__H||(x.__H={__:[],__h:[]});return e>=n.__.length&&n.__.push({}),n.__[e]}function S(e){return pe=1,Xn(Wt,e)}function Xn(e,t,n){var o=_e(B++,2);if(o.t=e,!o.__c&&(o.__=[n?n(t):Wt(void 0,t),function(i){var p=o.__N?o.__N[0]:o.__[0],u=o.t(p,i);p!==u&&(o.__N=[u,o.__[1]],o.__c.setState({}))}],o.__c=x,!x.__f)){var r=function(i,p,u){if(!o.__c.__H)return!0;var _=!1,d=o.__c.props!==i;if(o.__c.__H.__.some(function(f){if(f.__N){_=!0;var m=f.__[0];f.__=f.__N,f.__N=void 0,m!==f.__[0]&&(d=!0)}}),s){var l=s.call(this,i,p,u);return _?l||d:l}return!_||d};x.__f=!0;var s=x.shouldComponentUpdate,a=x.componentWillUpdate;x.componentWillUpdate=function(i,p,u){if(this.__e){var _=s;s=void 0,r(i,p,u),s=_}a&&a.call(this,i,p,u)},x.shouldComponentUpdate=r}return o.__N||o.__}function C(e,t){var n=_e(B++,3);!w.__s&&Gt(n.__H,t)&&(n.__=e,n.u=t,x.__H.__h.push(n))}function Bt(e){return pe=5,Be(function(){return{current:e}},[])}function Be(e,t){var n=_e(B++,7);return Gt(n.__H,t)&&(n.__=e(),n.__H=t,n.__h=e),n.__}function Ht(){var e=_e(B++,11);if(!e.__){for(var t=x.__v;t!==null&&!t.__m&&t.__!==null;)t=t.__;var n=t.__m||(t.__m=[0,0]);e.__="P"+n[0]+"-"+n[1]++}return e.__}function Qn(){for(var e;e=Ft.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(ue),t.__h.some(Fe),t.__h=[]}catch(n){t.__h=[],w.__e(n,e.__v)}}}w.__b=function(e){x=null,Pt&&Pt(e)},w.__=function(e,t){e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),It&&It(e,t)},w.__r=function(e){Nt&&Nt(e),B=0;var t=(x=e.__c).__H;t&&(Ue===x?(t.__h=[],x.__h=[],t.__.some(function(n){n.__N&&(n.__=n.__N),n.u=n.__N=void 0})):(t.__h.some(ue),t.__h.some(Fe),t.__h=[],B=0)),Ue=x},w.diffed=function(e){Rt&&Rt(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&(Ft.push(t)!==1&&Ot===w.requestAnimationFrame||((Ot=w.requestAnimationFrame)||eo)(Qn)),t.__H.__.some(function(n){n.u&&(n.__H=n.u,n.u=void 0)})),Ue=x=null},w.__c=function(e,t){t.some(function(n){try{n.__h.some(ue),n.__h=n.__h.filter(function(o){return!o.__||Fe(o)})}catch(o){t.some(function(r){r.__h&&(r.__h=[])}),t=[],w.__e(o,n.__v)}}),Lt&&Lt(e,t)},w.unmount=function(e){Dt&&Dt(e);var t,n=e.__c;n&&n.__H&&(n.__H.__.some(function(o){try{ue(o)}catch(r){t=r}}),n.__H=void 0,t&&w.__e(t,n.__v))};var Ut=typeof requestAnimationFrame=="function";function eo(e){var t,n=function(){clearTimeout(o),Ut&&cancelAnimationFrame(t),setTimeout(e)},o=setTimeout(n,35);Ut&&(t=requestAnimationFrame(n))}function ue(e){var t=x,n=e.__c;typeof n=="function"&&(e.__c=void 0,n()),x=t}function Fe(e){var t=x;e.__c=e.__(),x=t}function Gt(e,t){return!e||e.length!==t.length||t.some(function(n,o){return n!==e[o]})}function Wt(e,t){return typeof t=="function"?t(e):t}var c=dt.bind(Le);var jt=250,to=3e3,Vt=1500,no=8e3,oo=2e4;function fe(e,{onMessage:t,onStatus:n=()=>{},probe:o}){let r=null,s=[],a=jt,i=0,p=(h,y)=>s.push(setTimeout(y,h));function u(){s.forEach(clearTimeout),s=[]}function _(){i+=1,u(),r&&(r.onopen=r.onmessage=r.onclose=null,r.close(),r=null)}function d(){_(),r=new WebSocket(location.origin.replace(/^http/,"ws")+e),p(Vt,()=>i>1&&n("offline")),p(no,l),r.onopen=()=>{u(),s.push(setInterval(()=>r.send(new Uint8Array(1)),oo)),a=jt,n("live"),i>1&&pt()},r.onmessage=h=>t(JSON.parse(h.data)),r.onclose=l}async function l(){_();let h=i;p(Vt,()=>n("offline"));let y=o&&await lt(o).then(()=>!1,b=>b.status===401);h===i&&(u(),n(y?"unpaired":"offline"),!y&&(p(a,d),a=Math.min(a*2,to)))}let f=new AbortController,m=(h,y)=>addEventListener(h,y,{signal:f.signal});return m("visibilitychange",()=>document.hidden||d()),m("pageshow",h=>h.persisted&&d()),m("online",d),m("offline",d),m("focus",()=>r||d()),d(),{send(h){return r?.readyState!==WebSocket.OPEN?!1:(r.send(JSON.stringify(h)),!0)},reopen:d,close(){f.abort(),_()}}}var so=(e,t)=>e?.campaign===t.campaign&&t.news.beat===e?.news.beat+1;function qt(e){let[t,n]=S({view:Ae("/api/live"),fresh:!1}),[o,r]=S("connecting");return C(()=>{let s=null;return fe("/api/live",{onMessage(a){let i=so(s,a);s=a,i&&rt(e,a.news.items),n({view:a,fresh:i})},onStatus(a){s=null,a==="live"&&!e.muted&&X.forEach(i=>e.load(i)),r(a)}}).close},[]),{...t,status:o}}var Yt=e=>e.news.items.filter(t=>t.kind==="reveal");var Zt=e=>e.news.items.filter(({kind:t,text:n})=>t!=="reveal"&&n!==e.label).map(t=>t.text);var Jt=(e,t,n=`${t}s`)=>`${e.toLocaleString("en")} ${e===1?t:n}`,N=(e,t,n=`${t}s`)=>e?Jt(e,t,n):`No ${n}`,R=e=>N(e,"die","dice"),He=e=>Jt(e,"bonus die","bonus dice");var zt=[[[255,140,130],[255,200,120],[34,24,50]],[[255,226,130],[255,245,200],[16,36,50]],[[90,200,255],[200,240,255],[10,34,50]],[[255,120,90],[205,60,235],[32,16,50]],[[50,90,255],[120,150,255],[10,16,50]],[[105,70,245],[215,140,240],[22,12,50]]],Kt=[[[255,225,150],[255,225,150],[44,40,34]],[[255,225,150],[255,225,150],[46,38,28]],[[255,205,90],[255,185,60],[48,34,20]],[[255,175,50],[255,135,25],[50,28,14]],[[255,135,30],[255,80,20],[50,20,12]],[[255,90,25],[255,25,35],[50,10,12]]],Xt={delve:[[255,178,50],[255,92,10],[50,28,4]],minutes:[[40,235,215],[120,245,255],[6,46,44]],hours:[[90,235,70],[205,245,70],[22,48,8]],days:[[240,90,225],[255,150,190],[50,12,40]]},Ge=[178,196,200],Qt=[[58,64,66],[27,30,32]];var en={success:"Success",critical:"Critical",spilled:"Spilled",dropped:"Dropped",exhausted:"Empty glass",sank:"The Boat sank",overflowed:"Overflowed",sank_and_overflowed:"Sank and overflowed"},tn={sank:"The characters are lost, and the world is saved.",overflowed:"The characters survive, and the world pays.",both:"The characters are lost, and the world pays.",null:"The Boat still floats, and the water holds."};var ro={resolve:"tests Resolve",stamina:"tests Stamina",resist:"resists",reclaim:"fishes for a stone"},V=e=>`${Math.round(e*100)}%`,nn=e=>e==="success"||e==="critical",L=e=>e.mode==="overflow"?e.overflow:null,on=(e,t)=>e.players.find(({player:n})=>n===t),de=(e,{player:t,move:n})=>`${on(e,t).name} ${ro[n]}`;function q({sank:e,overflowed:t}){return e?t?"The Boat has sunk, and the Vessel has overflowed.":"The Boat has sunk.":t?"The Vessel has overflowed.":""}function sn(e){let{consequences:t,resistible:n,reclaimer:o,last:r}=e;return o?`An extra benefit, and ${on(e,o).name} may try for a stone.`:!t||r.move==="reclaim"?"":`${N(t,"consequence")}.${n?" Another player may resist one with a stone.":""}`}function rn({bet:e,afloat:t,sunk:n}){let o=t>=e?", won":n?", lost":"";return`Bet ${e}${o} \xB7 ${n?`sank after ${t}`:`${t} afloat`}`}function me(e){return e?`Overflow. ${`The water is ${V(e.water)} of the way to the rim, and the Boat ${V(e.boat)} of the way to sinking.`} ${q(e)}`.trim():"Overflow. No game yet."}var Y=-24,Z=34,he=21,We=`M-60 ${Y}C-60 16-42 ${Z}-20 ${Z}H20C42 ${Z} 60 16 60 ${Y}`,ao=`M-27 0C-27 14-18 ${he}-9 ${he}H9C18 ${he} 27 14 27 0`,lo=`M-70 0${"q7-1.6 14 0t14 0".repeat(5)}V70H-70Z`,co=[[0,16.5],[-8,16],[8,16],[-4,11],[4.5,11],[-13,11],[13,11],[0,5.5],[-9,5.5],[9,5.5],[-18,5.5],[18,5.5]],io={water:0,boat:0,boat_stones:0,tests:0};function an({name:e,share:t,side:n}){let o=`M${n*11} 84.3A85 85 0 0 ${n<0?1:0} ${n*11} -84.3`;return c`<g class="gauge ${e}">
    <path class="gauge-track" d=${o} />
    <path class="gauge-level" d=${o} pathLength="100" style=${{strokeDasharray:`${t*100} 200`,opacity:t?1:0}} />
  </g>`}var ln=({name:e,words:t,value:n,x:o})=>c`<g class=${e}>
  <text class="bowls-value" x=${o} y="53">${n}</text>
  <text class="bowls-name" x=${o} y="62">${t}</text>
</g>`;function cn({game:e}){let{water:t,boat:n,boat_stones:o,sank:r,overflowed:s,variant:a}=e??io,i=Ht(),p=4+(Y-4)*t,u=r?Z-he-3:p-15*(1-n),_=a&&!r?Math.max(...e.players.map(l=>l.sunk?0:l.afloat)):o,d=e?.ended?"The End":e?.last_round?"Last round":"Overflow";return c`<svg class="clock-dial bowls-dial" viewBox="-100 -100 200 200" role="img" aria-label=${me(e)}>
    <clipPath id=${i}><path d="${We}Z" /></clipPath>
    <circle class="clock-plate" r="97" />
    <circle class="bowls-face" r="76" />
    <${an} name="of-water" share=${t} side=${-1} />
    <${an} name="of-boat" share=${n} side=${1} />
    <text class="bowls-title ${e?.last_round?"dire":""}" y="-46">${d}</text>
    <path class="bowls-glass" d=${We} />
    <g clip-path="url(#${i})">
      <path class="bowls-water bowls-moving" d=${lo} style=${{transform:`translateY(${p}px)`}} />
    </g>
    <g class="bowls-moving" style=${{transform:`translateY(${u}px) rotate(${r?-9:0}deg)`}}>
      <path class="bowls-boat ${r?"swamped":""}" d=${ao} />
      ${co.slice(0,_).map(([l,f],m)=>c`<ellipse class="bowls-stone tone-${m%3}" cx=${l} cy=${f} rx="4.2" ry="3" />`)}
    </g>
    <path class="bowls-vessel" d="${We}h3M-60 ${Y}h-3M-19 ${Z+2.5}h38" />
    ${s&&[1,-1].map(l=>c`
      <path class="bowls-spill" transform="scale(${l} 1)" d="M54 ${Y-2}h8q5 0 5 7v12m0 6v3m-1 7v1" />
    `)}
    <${ln} name="of-water" x=${-22} words=${e?.brimming&&!s?"Brimming":"Water"} value=${s?"Over":V(t)} />
    <${ln} name="of-boat" x=${22} words="Boat" value=${r?"Sunk":V(n)} />
  </svg>`}var un=({player:e})=>c`<span class="holdings">
  <span class="pebbles">${N(e.stones,"stone")}</span>
  ${e.broken&&c` <b>Broken</b>`}
  ${e.glass_empty&&c` <b>Glass empty</b>`}
  ${e.bet!==null&&c` <span>${rn(e)}</span>`}
</span>`;function pn({game:e}){let{outcome:t}=e.last,n=sn(e);return c`<div class="result">
    <p>${de(e,e.last)}: <b class=${nn(t)?"passed":"error"}>${en[t]}</b></p>
    ${n&&c`<p class="muted">${n}</p>`}
  </div>`}var _n=({game:e})=>c`<div class="ending">
  <p class="ending-words">${tn[e.ending]}</p>
  <p>${q(e)} ${N(e.tests,"Test")} in all.</p>
</div>`;var dn="600 100px Cinzel, Georgia, serif",fn=document.createElement("canvas").getContext("2d"),Ve=1.1,mn=document.fonts.load(dn).catch(()=>{});function je(e){return fn.font=dn,fn.measureText(e).width/100}function uo(e,t){let n=[];for(let o of e)n.length&&je((n.at(-1)+o).trim())<=t?n[n.length-1]+=o:n.push(o);return n.map(o=>o.trim())}function hn(e,t,n,o){let r=e.split(new RegExp("(?<=[ -])"));for(let s=o;;s*=.95){let a=t/s,i=_=>s<o/2.5&&je(_)>a?[..._]:[_],p=uo(r.flatMap(i),a);if(p.length*s*Ve<=n&&p.every(_=>je(_)<=a)||s<2)return{size:s,lines:p}}}var po=[40,150,255],$n=[0,1,2,3,4,5],yn=({mode:e,scale:t,dice:n})=>t==="daily"?zt[n]:Xt[t??e]??Kt[n],_o=(e,t,n)=>e.map((o,r)=>Math.trunc(o+(t[r]-o)*n)),J=e=>`rgb(${e.join(" ")})`,$e=e=>e.paused?Ge:e.mode==="overflow"?po:yn(e)[0];function gn(e){let{dice:t}=e;if(e.paused)return $n.map(s=>s<t?Ge:Qt[s%2]);let[n,o,r]=yn(e);return $n.map(s=>s<t?_o(n,o,s/Math.max(t-1,2)):r)}var fo=e=>e.filter(Boolean).map(t=>/[.!?…]$/.test(t)?t:`${t}.`).join(" "),ye=e=>e.mode==="overflow"?me(e.overflow):fo([e.label,e.detail,R(e.dice),e.paused&&"Paused"]);var ge=90,ve=71,mo=2.6;function be(e,t,n){let o=t*Math.PI/3+n*mo/e;return`${(e*Math.sin(o)).toFixed(2)} ${(-e*Math.cos(o)).toFixed(2)}`}var ho=[0,1,2,3,4,5].map(e=>`M${be(ge,e,1)}A${ge} ${ge} 0 0 1 ${be(ge,e+1,-1)}L${be(ve,e+1,-1)}A${ve} ${ve} 0 0 0 ${be(ve,e,1)}Z`);function vn({text:e,name:t,y:n,width:o,height:r,largest:s}){let[a,i]=S(!1);C(()=>{mn.then(()=>i(!0))},[]);let{size:p,lines:u}=Be(()=>hn(e,o,r,s),[e,a]),_=d=>n+p*(.35+Ve*(d-(u.length-1)/2));return c`
    <text class=${t} font-size=${p.toFixed(2)}>
      ${u.map((d,l)=>c`<tspan x="0" y=${_(l).toFixed(2)}>${l?" ":""}${d}</tspan>`)}
    </text>
  `}function $o({spent:e}){let t=-43+e*2.6;return c`
    <g class="clock-torch">
      <path class="clock-brass" d="M-2.8 ${t}h5.6L1.4 -23h-2.8ZM-4.2 ${t}h8.4v2.6h-8.4Z" />
      <g transform="translate(0 ${t-.6}) scale(${1.1-e*.1})">
        <path fill="#ff8324" d="M0 0C-8 0-7-7-3.5-10-3-8-2-8-2-8-2-12 0-15 2-17 1-11 11-3 0 0Z" />
        <path fill="#ffe296" d="M0 0C-4-1-3-4 .5-8 1-5 5-1 0 0Z" />
      </g>
    </g>
  `}function yo({view:e}){if(e.paused)return c`<path class="clock-pause" d="M-8-49h5.5v20h-5.5ZM2.5-49h5.5v20h-5.5Z" />`;if(e.torch)return c`<${$o} spent=${e.dice} />`;if(e.scale!=="daily")return c`<path class="clock-line" d="M-8-50h16M-8-29h16M-6-50c0 11 12 10 12 21M6-50c0 11-12 10-12 21M-2-32h4" />`;if(e.dice>3)return c`<path class="clock-brass" d="M1-50a10.5 10.5 0 1 0 9 15A9 9 0 0 1 1-50Z" />`;let t=[-90,-45,0,45,90,...e.dice%3?[135,180,225]:[]];return c`
    <g transform="translate(0 ${e.dice%3?-40:-34})">
      <path class="clock-brass" d="M-6 0a6 6 0 0 1 12 0${e.dice%3?"a6 6 0 0 1-12 0":"v1h-12"}Z" />
      ${t.map(n=>c`<path class="clock-line" d="M0-9v-3" transform="rotate(${n})" />`)}
    </g>
  `}function bn({view:e}){return c`
    <svg class="clock-dial" viewBox="-100 -100 200 200" role="img" aria-label=${ye(e)}
      style=${{"--tint":J($e(e))}}>
      <circle class="clock-plate" r="97" />
      <circle class="clock-face" r="65" />
      ${gn(e).map((t,n)=>c`
        <path class="clock-segment ${n<e.dice?"lit":""}" d=${ho[n]} style=${{color:J(t)}} />
      `)}
      <${yo} view=${e} />
      <${vn} name="clock-label" text=${e.label} y=${0} width=${114} height=${42} largest=${26} />
      <${vn} name="clock-detail" text=${e.detail} y=${30} width=${98} height=${16} largest=${10} />
      <text class="clock-count" y="51">${e.paused?"Paused":R(e.dice)}</text>
    </svg>
  `}var go={1:[4],2:[2,6],3:[2,4,6],4:[0,2,6,8],5:[0,2,4,6,8],6:[0,2,3,5,6,8]},vo=({face:e})=>c`
  <svg class="pips ${e===1?"one":e?"":"blank"}" viewBox="0 0 36 36" aria-hidden="true">
    <rect x="0.75" y="0.75" width="34.5" height="34.5" rx="7" />
    ${go[e]?.map(t=>c`
      <circle cx=${9+9*(t%3)} cy=${9+9*Math.floor(t/3)} r=${e===1?5:3.2} />
    `)}
  </svg>
`;function ke({roll:e}){if(!e)return null;let t=e.faces?`Rolled ${e.faces.join(", ")}`:`${R(e.count)}, faces not shown`;return c`
    <span class="roll-faces" role="img" aria-label=${t}>
      ${(e.faces??Array(e.count).fill(null)).map(n=>c`<${vo} face=${n} />`)}
    </span>
  `}var kn=({view:e})=>c`<div class="dial">
  ${e.mode==="overflow"?c`<${cn} game=${e.overflow} />`:c`<${bn} view=${e} />`}
</div>`;function xn(e){try{return JSON.parse(localStorage.getItem(`tensionclock.${e}`))}catch{return null}}function wn(e,t){try{return localStorage.setItem(`tensionclock.${e}`,JSON.stringify(t)),!0}catch{return!1}}var bo=1e3,xe=class{#o=new Map;#e=null;#n=null;#t;#s;constructor(t,{muted:n=!1}={}){this.#s=`${t}.muted`,this.#t=xn(this.#s)??n;for(let o of["mousedown","pointerup","keydown","click"])addEventListener(o,()=>this.#t||this.wake(),{capture:!0})}get muted(){return this.#t}set muted(t){this.#t=t,t||this.wake(),this.#n&&(this.#n.gain.value=t?0:1),wn(this.#s,t)}wake(){this.#e||(this.#e=new AudioContext({latencyHint:"interactive"}),this.#n=new GainNode(this.#e,{gain:this.#t?0:1}),this.#n.connect(this.#e.destination)),this.#e.state!=="running"&&this.#e.resume().catch(()=>{})}load(t){if(!this.#o.has(t)){let n=fetch(`/sounds/${encodeURIComponent(t)}.wav`).then(o=>o.arrayBuffer()).then(o=>new OfflineAudioContext(1,1,48e3).decodeAudioData(o)).catch(()=>(this.#o.delete(t),null));this.#o.set(t,n)}return this.#o.get(t)}async play(t,n=100){if(this.#t||!this.#e)return;let o=performance.now(),[r]=await Promise.all([this.load(t),this.#e.resume().catch(()=>{})]);if(!r||performance.now()-o>bo)return;let s=new AudioBufferSourceNode(this.#e,{buffer:r});s.connect(new GainNode(this.#e,{gain:n/100})).connect(this.#n),s.start()}};var qe=({view:e})=>c`
  <section class="card">
    <h2>Effects</h2>
    <ul class="rows">
      ${e.effects.map(({name:t,words:n})=>c`<li><span>${t}</span> <span class="muted">${n}</span></li>`)}
    </ul>
  </section>
`;qe.when=e=>e.effects.length>0;var Ye=({view:e})=>c`
  <section class="card fate"><h2>The ending</h2><${_n} game=${e.overflow} /></section>
`;Ye.when=e=>L(e)?.ended;var Ze=({view:e})=>c`
  <section class="card fate"><h2>The last round</h2><p>${q(e.overflow)}</p></section>
`;Ze.when=e=>L(e)?.last_round;var Je=({view:{overflow:e}})=>c`
  <section class="card awaited"><h2>Declared</h2><p class="declared">${de(e,e.declared)}</p></section>
`;Je.when=e=>L(e)?.declared;var ze=({view:e})=>c`
  <section class="card"><h2>Last result</h2><${pn} game=${e.overflow} /></section>
`;ze.when=e=>L(e)?.last&&!e.overflow.ended&&!e.overflow.declared;var Ke=({view:e})=>c`
  <section class="card ${e.overflow.players.length>6?"crowd":""}">
    <h2>Players</h2>
    <ul class="rows">
      ${e.overflow.players.map(t=>c`<li><span>${t.name}</span> <${un} player=${t} /></li>`)}
    </ul>
  </section>
`;Ke.when=L;var H=e=>e.characters.filter(({side:t})=>t==="party"),O=(e,t)=>e.characters.find(({character:n})=>n===t)?.name??"The party";var ko=5,xo=12,wo=()=>c`<svg class="counter-chip" viewBox="-20 -20 40 40" aria-hidden="true">
  <circle class="counter-clay" r="19" />
  <circle class="counter-spots" r="16" pathLength="60" />
  <circle class="counter-inlay" r="10.5" />
  <path class="counter-mark" d="M0-6.5 1.9-1.9 6.5 0 1.9 1.9 0 6.5-1.9 1.9-6.5 0-1.9-1.9Z" />
</svg>`;function U({count:e,kind:t="total",label:n}){let o=e>ko;return c`<span class="counter-chips of-${t} ${o?"piled":""}" role="img" aria-label=${n?`${n}: ${e}`:e}>
    ${e?Array.from({length:o?3:e},wo):c`<span class="counter-none" />`}
    <b>${e}</b>
  </span>`}function Tn({marked:e,size:t,label:n}){let o=t??e,r=t==null?`${e} marked`:`${e} of ${t}`;return c`<span class="counter-boxes ${o>xo?"many":""} ${e===t?"full":""}"
    role="img" aria-label=${n?`${n}: ${r}`:r}>
    ${Array.from({length:o},(s,a)=>c`<i class="counter-box ${a<e?"marked":""}" />`)}
    <b>${t==null?`${e} of ?`:r}</b>
  </span>`}var Sn=new Map;function G(e){let[,t]=S(0);function n(o){Sn.set(e,o),t(r=>r+1)}return[Sn.get(e)??"",n]}function k({seat:e,onTap:t,off:n,primary:o,children:r,...s}){let a=!!(n||e.busy);return c`<button type="button" class="button ${o?"primary":""} ${n?"":"able"}" aria-disabled=${a}
    onClick=${()=>a||t()} ...${s}>${r}</button>`}function Xe({label:e,value:t,least:n=0,most:o,onChange:r}){let s=(a,i,p,u)=>c`<button type="button" class="button" aria-label="${e}: ${p}"
    aria-disabled=${u} onClick=${()=>u||r(t+a)}>${i}</button>`;return c`<div class="stepper">
    <span>${e}</span>
    ${s(-1,"\u2212","fewer",t<=n)}<b>${t}</b>${s(1,"+","more",t>=o)}
  </div>`}var W=({label:e,value:t,onInput:n,...o})=>c`<label class="field">
  <span>${e}</span><input value=${t} onInput=${r=>n(r.target.value)} ...${o} />
</label>`,En=({label:e,on:t,onChange:n})=>c`<label class="tick">
  <input type="checkbox" checked=${t} onChange=${()=>n(!t)} /> ${e}
</label>`;function To({count:e,complication:t}){return t===null?`${R(e)}, in secret. Only the GM knows.`:t?"A Complication!":"No Complication."}var Qe=({view:{last_roll:e}})=>c`
  <section class="card last-roll">
    <h2>Last roll</h2>
    <${ke} roll=${e} />
    <p class=${e.complication?"error":"muted"}>${To(e)}</p>
  </section>
`;Qe.when=e=>e.last_roll&&!e.awaiting&&e.mode!=="overflow";var et=({view:{awaiting:e}})=>c`
  <section class="card awaited">
    <h2>Dice in hand</h2>
    <${ke} roll=${{count:e.count,faces:null}} />
    <p>The GM is throwing ${R(e.count)}${e.secret?", in secret":""}.</p>
  </section>
`;et.when=e=>e.awaiting;var we=({view:e,kind:t})=>e.news.items.filter(n=>n.kind===t&&n.roll).map(({roll:n,text:o})=>c`
    <p class="news-dice"><${ke} roll=${n} /> <span>${o}</span></p>
  `);function So({it:{offer:e,text:t,price:n,bonus_dice:o},seat:r}){let s=a=>()=>r.send("answer_break",{offer:e,accept:a});return c`<div class="inset">
    <h3>A lucky break, for ${n} Tension</h3>
    <p>${t}${o>0&&c` <span class="muted">(${He(o)})</span>`}</p>
    ${r.me&&c`<div class="taps">
      <${k} seat=${r} onTap=${s(!1)}>Decline<//>
      <${k} seat=${r} onTap=${s(!0)} primary>Accept<//>
    </div>`}
  </div>`}function Eo({view:e,seat:t}){let{activities:n,coin:o,picks:r}=e.party.interlude,s=r[t.character]?.activity,a=(i,p)=>()=>t.act("pick_activity",{activity:i,coin:p});return c`<div class="inset">
    <h3>Interlude</h3>
    ${H(e).map(({character:i,name:p})=>{let{activity:u,for_coin:_=[]}=r[i]??{};return c`<p>${p}: <span class="muted">${[u??"choosing",..._.map(d=>`${d} (coin)`)].join(", ")}</span></p>`})}
    ${t.me?c`
      <div class="taps">
        ${n.map(i=>c`<${k} seat=${t} aria-pressed=${i===s} onTap=${a(i,!1)}>${i}<//>`)}
      </div>
      ${o&&s&&c`<details>
        <summary>Buy another with coin</summary>
        <div class="taps">${n.map(i=>c`<${k} seat=${t} onTap=${a(i,!0)}>Buy ${i}<//>`)}</div>
      </details>`}
    `:c`<p class="muted"><small>On offer: ${n.join(", ")}${o&&". Coin buys more"}.</small></p>`}
  </div>`}function Mo({asked:e,seat:t}){let[n,o]=G("break");return c`<div class="hand">
    ${!e&&c`<${W} label="What luck do you hope for?" maxlength="700" value=${n} onInput=${o} />`}
    <div class="taps">
      <${k} seat=${t} onTap=${()=>e?t.act("drop_ask"):t.act("ask_break",{text:n},()=>o(""))}>
        ${e?"Withdraw your request":"Ask for a lucky break"}
      <//>
    </div>
  </div>`}function tt({view:e,seat:t}){let{tension:n,bars:o,offers:r,artefacts:s,asks:a,interlude:i,bonus_dice:p}=e.party;return c`<section class="card economy party-tension">
    <h2>Party Tension <${U} count=${n} kind="tension" label="Party Tension" /></h2>
    ${r.map(u=>c`<${So} key=${u.offer} it=${u} seat=${t} />`)}
    ${i&&c`<${Eo} view=${e} seat=${t} />`}
    ${Object.entries(a).map(([u,_])=>c`<p class="muted">${O(e,u)} asks for a lucky break${_&&`: ${_}`}</p>`)}
    ${p>0&&c`<p class="agreed">${He(p)} in hand</p>`}
    <ul class="rows">
      ${o.map(({name:u,side:_,marked:d,size:l,full:f})=>c`<li class=${_}>
        <span>${u} <small class="muted">${f?"complete":_==="party"?"plot":"antagonist"}</small></span>
        <${Tn} marked=${d} size=${f?d:l} label=${u} />
      </li>`)}
      ${s.map(({name:u,charges:_,most:d})=>c`<li><span>${u}</span> <span class="muted">${_} of ${d} charges</span></li>`)}
    </ul>
    <${we} view=${e} kind="fortune" />
    ${t.me&&c`<${Mo} key="asking" asked=${Object.hasOwn(a,t.character)} seat=${t} />`}
  </section>`}tt.when=e=>e.party.on;var Ao=(e,t,n)=>Math.max(t,Math.min(e,n));function Mn({limits:e,groups:t,seat:n}){let{least_per_move:o,most_per_move:r}=e,[s,a]=S(o),[i,p]=G("purpose"),u=Ao(s,o,r),_=d=>()=>n.act("ready_points",{amount:u,...d});return n.me.moved?c`<p class="muted">You have readied in this round.</p>`:n.me.points?c`
    ${r>o&&c`<${Xe} label="Points to ready" value=${u} least=${o} most=${r} onChange=${a} />`}
    <div class="taps">
      <${k} seat=${n} onTap=${_()} primary>Ready ${u}<//>
      ${t.map(({group:d,name:l})=>c`<${k} seat=${n} onTap=${_({group:d})}>Ready ${u} in ${l}<//>`)}
      ${Object.keys(n.me.special).map(d=>c`<${k} seat=${n} onTap=${_({purpose:d})}>Ready ${u} for ${d}<//>`)}
    </div>
    <details>
      <summary>Ready for one purpose</summary>
      <${W} label="Purpose, such as damage" maxlength="80" value=${i} onInput=${p} />
      <div class="taps"><${k} seat=${n} off=${!i.trim()} onTap=${_({purpose:i.trim()})}>Ready for this purpose<//></div>
    </details>
  `:c`<p class="muted">You have no more points to ready.</p>`}function An({limits:e,groups:t,seat:n}){let{me:o}=n,[r,s]=S({}),[a,i]=S(!0),p=[{field:"own",key:"",name:"your pool",holds:o.ready},...t.map($=>({field:"shared",key:$.group,name:$.name,holds:$.ready,asked:$.asks[o.character]})),...Object.entries(o.special).map(([$,T])=>({field:"special",key:$,name:`the ${$} pool`,holds:T}))].filter(({holds:$})=>$);if(!p.length)return null;let u=p.find(({asked:$})=>$>0),_=u??p[0],d={[_.field]:{key:_.key,amount:u?.asked??1},...r},l=({field:$,key:T,holds:D})=>d[$]?.key===T?Math.min(d[$].amount,D):0,f=p.filter(l),m=f.reduce(($,T)=>$+l(T),0),[h,y]=["shared","special"].map($=>f.find(({field:T})=>T===$)),b={...Object.fromEntries(f.map($=>[$.field,l($)])),group:h?.key,purpose:y?.key,roll:a},g=({key:$},T)=>()=>n.act("ask_consent",{group:$,amount:T}),E=h&&t.find($=>$.group===h.key).members.length>1;return c`
    ${p.map($=>c`<${Xe} key="${$.field} ${$.key}" label="From ${$.name}" value=${l($)}
      most=${Math.min($.holds,e.spend_cap)} onChange=${T=>s({...d,[$.field]:{key:$.key,amount:T}})} />`)}
    <${En} label="Roll action dice" on=${a} onChange=${i} />
    <div class="taps">
      ${u&&c`<${k} key="withdraw" seat=${n} onTap=${g(u,0)}>Withdraw<//>`}
      ${E&&c`<${k} key="ask" seat=${n} onTap=${g(h,l(h))}>Ask for ${l(h)}<//>`}
      <${k} key="spend" seat=${n} primary off=${!m} onTap=${()=>n.act("spend_points",b,()=>s({}))}>Spend ${m}<//>
    </div>
  `}function Cn({seat:e}){let{experience:t,aspects:n}=e.me,[o,r]=G("aspect"),[s,a]=G("experience"),i=Number(s||1),p=!Number.isInteger(i)||i<1,u=(_,d)=>()=>e.act(_,{aspect:d,amount:i});return!t&&!Object.keys(n).length?null:c`<details>
    <summary>Experience</summary>
    <${W} label="How much" inputmode="numeric" placeholder="1" maxlength="7" value=${s} onInput=${a} />
    ${p&&c`<p class="error">Give a whole number, 1 or more.</p>`}
    <${W} label="Aspect, such as skills" maxlength="80" value=${o} onInput=${r} />
    <div class="taps">
      <${k} seat=${e} off=${p||!o.trim()} onTap=${u("ready_experience",o.trim())}>Ready experience<//>
      ${Object.keys(n).map(_=>c`<${k} key=${_} seat=${e} off=${p} onTap=${u("spend_experience",_)}>Spend on ${_}<//>`)}
    </div>
  </details>`}function Co({it:e}){let t=[...Object.entries(e.special).filter(([,n])=>n).map(([n,o])=>c`<span>${n} <${U} count=${o} kind="ready" label="Ready for ${n}" /></span>`),e.experience>0&&c`<span>${e.experience} experience</span>`,...Object.entries(e.aspects).map(([n,o])=>c`<span>${o} ready for ${n}</span>`)].filter(Boolean);return c`<li class="holder">
    <span>${e.name}${e.side==="gm"&&c` <small class="muted">GM's</small>`}</span>
    <${U} count=${e.points} kind="total" label="${e.name}'s total" />
    <${U} count=${e.ready} kind="ready" label="${e.name}'s pool" />
    ${t.length>0&&c`<p class="extras muted">${t}</p>`}
  </li>`}function Oo({view:e,pool:t,spender:n,seat:o}){let r=t.consents[n]??{},s=t.members.filter(_=>_!==n),a=_=>_.map(d=>O(e,d)).join(", "),i=a(s.filter(_=>r[_]===!1)),p=a(s.filter(_=>r[_]!==!0)),u=o.me&&r[o.character];return c`<div class="extras">
    <p class=${i?"error":p?"muted":"agreed"}>
      ${O(e,n)} asks for ${t.asks[n]}: ${i?`refused by ${i}`:p?`waiting for ${p}`:"all agree"}
    </p>
    ${typeof u=="boolean"&&c`<${k} seat=${o} onTap=${()=>o.act("consent",{group:t.group,spender:n,given:!u,amount:t.asks[n]})}>
      ${u?"Refuse":"Agree"} after all
    <//>`}
  </div>`}var Po=({view:e,pool:t,seat:n})=>c`<li class="holder group-pool">
  <span>${t.name} <small class="muted">${t.members.map(o=>O(e,o)).join(", ")} · this ${t.lasts}</small></span>
  <${U} count=${t.ready} kind="group" label=${t.name} />
  ${Object.keys(t.asks).map(o=>c`<${Oo} key=${o} view=${e} pool=${t} spender=${o} seat=${n} />`)}
</li>`;function nt({view:e,seat:t}){let{round:n,limits:o}=e.ready_pools,r={seat:t,limits:o,groups:e.groups.filter(({members:s})=>s.includes(t.character))};return c`<section class="card economy ready-pools">
    <h2>Ready Pools <small>${n?`Round ${n}`:"No conflict"}</small></h2>
    <p class="holder heads muted" aria-hidden="true"><span /><span>Total</span><span>Ready</span></p>
    <ul class="rows">
      ${e.characters.map(s=>c`<${Co} key=${s.character} it=${s} />`)}
      ${e.groups.map(s=>c`<${Po} key="pool ${s.group}" view=${e} pool=${s} seat=${t} />`)}
    </ul>
    <${we} view=${e} kind="spend" />
    ${t.me&&c`<div class="hand">
      ${n>0&&c`<${Mn} ...${r} />`}
      <${An} ...${r} />
      <${Cn} seat=${t} />
    </div>`}
  </section>`}nt.when=e=>e.ready_pools.on;var ot=[Ye,Ze,Je,ze,Ke,et,nt,tt,Qe,qe];var No=400,On={status:"none",character:null,code:null,taken:[]},z=e=>!!(e&&(e.ready_pools.on||e.party.on)&&H(e).length);function Pn(e){let[t,n]=S(On),[o,r]=S(!1),[s,a]=S(null),i=Bt({socket:null,busy:!1,unanswered:null}).current,p=z(e);C(()=>p?(i.socket=fe("/api/seat/live",{onMessage:n}),i.socket.close):n(On),[p]);async function u(f){if(i.busy)return!1;r(i.busy=!0),a(null);let m=new Promise(h=>setTimeout(h,No));try{return await f(),!0}catch({status:h,message:y}){return a(h?{message:y}:{message:"The box did not answer. Trying again is safe.",retry:()=>u(f)}),!1}finally{m.then(()=>r(i.busy=!1))}}let _=(f,m={},h=()=>{})=>u(async()=>{let y=JSON.stringify([f,m]);i.unanswered?.words!==y&&(i.unanswered={words:y,id:it()});try{await Me("/api/seat/commands",{...m,type:f,request_id:i.unanswered.id})}catch(b){throw b.status&&(i.unanswered=null),b}i.unanswered=null,h()}),d=f=>u(()=>f().then(()=>i.socket.reopen())),l=t.status==="seated"&&e?.characters.find(({character:f})=>f===t.character);return{...t,me:l||null,busy:o,trouble:s,send:_,act:(f,m,h)=>_(f,{character:t.character,...m},h),claim:f=>d(()=>Me("/api/seat",{character:f})),leave:()=>d(()=>ct("/api/seat")),dismiss(){i.unanswered=null,a(null)}}}function Nn({view:e,seat:t}){let n=O(e,t.character),o=r=>c`<div class="taps"><${k} seat=${t} onTap=${t.leave}>${r}<//></div>`;return c`<section class="card seating awaited">
    <h2>Your seat</h2>
    ${t.status==="seated"&&c`<p>You play ${n}.</p>${o("Leave the seat")}`}
    ${t.status==="waiting"&&c`
      <p role="status">Waiting for the GM to seat you as ${n}. Your code is <b class="seat-code">${t.code}</b></p>
      ${o("Cancel")}
    `}
    ${t.status==="none"&&c`
      <p>Who do you play?</p>
      <div class="taps">
        ${H(e).map(({character:r,name:s})=>{let a=t.taken.includes(r);return c`<${k} key=${r} seat=${t} off=${a} onTap=${()=>t.claim(r)}>${s}${a&&" (taken)"}<//>`})}
      </div>
    `}
  </section>`}function Ro(e,t){return!t||!e.ready_pools.on?[]:e.groups.filter(({members:n})=>n.includes(t.character)).flatMap(n=>Object.entries(n.asks).map(([o,r])=>({pool:n,spender:o,amount:r}))).filter(({pool:n,spender:o})=>o!==t.character&&typeof n.consents[o]?.[t.character]!="boolean")}var Rn=({view:e,seat:t})=>c`<div class="prompts" role="alert">
  ${Ro(e,t.me).slice(0,1).map(({pool:{group:n,name:o},spender:r,amount:s})=>{let a=i=>()=>t.act("consent",{group:n,spender:r,given:i,amount:s});return c`<div class="card awaited" key="${n} ${r}">
      <p>${O(e,r)} asks to spend ${N(s,"point")} from ${o}.</p>
      <div class="taps">
        <${k} seat=${t} onTap=${a(!1)}>Refuse<//>
        <${k} seat=${t} onTap=${a(!0)} primary>Agree<//>
      </div>
    </div>`})}
  ${t.trouble&&c`<div class="banner refusal" key="trouble">
    <p>${t.trouble.message}</p>
    ${t.trouble.retry&&c`<${k} seat=${t} onTap=${t.trouble.retry} primary>Try again<//>`}
    <button type="button" class="button" onClick=${t.dismiss}>Close</button>
  </div>`}
</div>`;var Lo=160,Te=new xe("players",{muted:!0});function Do(){let[e,t]=S(!Te.muted);function n(){Te.muted=e,e||X.forEach(o=>Te.load(o)),t(!e)}return c`<button type="button" class="button" aria-pressed=${e} onClick=${n}>Sound</button>`}function Io({view:{date:e}}){return e&&c`
    <p class="today"><strong>${e.words}</strong> <span class="muted">${e.season}, year ${e.year}</span></p>
  `}function Uo({view:e,fresh:t}){let n=Zt(e);return c`
    <div class="news ${t?"fresh":""}" role="status">
      ${Yt(e).map(({text:o})=>c`
        <section class="card reveal ${o.length>Lo?"long":""}" key="reveal ${e.news.beat}">
          <h2>Complication</h2>
          <p>${o}</p>
        </section>
      `)}
      ${n.length>0&&c`<p class=${L(e)?"spoken":"latest"} key=${e.news.beat}>${n.join(" \xB7 ")}</p>`}
      <span class="spoken">${ye(e)}</span>
    </div>
  `}function Fo(){let{view:e,fresh:t,status:n}=qt(Te),o=Pn(e),[r,s]=S(!1);C(()=>s(!1),[o.status]);let a=e?ot.filter(i=>i.when(e)):[];return c`
    <div class="room ${n} ${o.me?"seated":""}" style=${e&&{"--mood":`${J($e(e)).slice(0,-1)} / 0.17)`}}>
      <header>
        <h1>Tension Clock</h1>
        ${z(e)&&c`
          <button type="button" class="button my-seat" aria-expanded=${r} onClick=${()=>s(!r)}>
            ${o.me?.name??"Take a seat"}
          </button>
        `}
        <${Do} />
      </header>
      <div role="alert">
        ${n==="offline"&&c`
          <p class="banner"><strong>Offline.</strong> This may be out of date. It reconnects by itself.</p>
        `}
      </div>
      <main>
        ${e?c`
          <${kn} view=${e} />
          <div class="beside">
            ${z(e)&&(r||o.status==="waiting")&&c`<${Nn} view=${e} seat=${o} />`}
            <${Io} view=${e} />
            <${Uo} view=${e} fresh=${t} />
            ${a.map(i=>c`<${i} key=${ot.indexOf(i)} view=${e} seat=${o} />`)}
          </div>
        `:c`<p class="muted">Looking for the box…</p>`}
      </main>
      ${z(e)&&c`<${Rn} view=${e} seat=${o} />`}
      <footer>
        <a href="/api/log.md">The story so far</a>
        <a href="/gm">GM console</a>
      </footer>
    </div>
  `}Ct(c`<${Fo} />`,document.getElementById("app"));
